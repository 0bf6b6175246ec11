fn main() {
    // The gallery is built in, and cargo would not otherwise notice a new scenario.
    println!("cargo::rerun-if-changed=saves");
}
