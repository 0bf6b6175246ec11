//! Lists what LaTeX with amsmath and amssymb is known to have.

/// These commands take no argument.
const PLAIN: &str = "\
    alpha beta gamma delta epsilon varepsilon zeta eta theta vartheta iota kappa lambda mu nu xi \
    pi varpi rho varrho sigma varsigma tau upsilon phi varphi chi psi omega \
    Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega \
    le leq ge geq leqslant geqslant ne neq approx sim simeq nsim cong equiv propto ll gg prec succ \
    in notin ni subset subseteq subsetneq supset supseteq mid nmid parallel perp not \
    times cdot div pm mp oplus ominus otimes cup cap setminus smallsetminus wedge vee land lor neg \
    circ bullet ast star bmod to gets mapsto rightarrow leftarrow leftrightarrow Rightarrow \
    Leftarrow Leftrightarrow longrightarrow Longrightarrow implies iff nearrow searrow nwarrow swarrow \
    infty emptyset varnothing forall exists partial nabla ell aleph prime square blacksquare \
    backslash bigstar triangle checkmark dots ldots cdots vdots ddots colon quad qquad displaystyle textstyle \
    sum prod int bigcup bigcap bigoplus lim limsup liminf max min sup inf log ln lg exp gcd det \
    dim deg sin cos tan Pr";

/// These may also follow `\left`, `\right` and `\big`.
const DELIMITERS: &str =
    "lfloor rfloor lceil rceil langle rangle lvert rvert lVert rVert vert Vert uparrow downarrow";

pub fn is_delimiter(name: &str) -> bool {
    DELIMITERS.split(' ').any(|known| known == name)
}

pub fn is_plain(name: &str) -> bool {
    PLAIN.split(' ').any(|known| known == name) || is_delimiter(name)
}

/// Each sign is followed by the way that a formula writes it.
const SIGNS: &str = r"α\alpha β\beta γ\gamma δ\delta ε\varepsilon ζ\zeta η\eta θ\theta ι\iota
    κ\kappa λ\lambda μ\mu ν\nu ξ\xi π\pi ρ\rho σ\sigma ς\varsigma τ\tau υ\upsilon φ\varphi ϕ\phi
    χ\chi ψ\psi ω\omega Γ\Gamma Δ\Delta Θ\Theta Λ\Lambda Ξ\Xi Π\Pi Σ\Sigma Φ\Phi Ψ\Psi Ω\Omega
    −- ×\times ·\cdot ⋅\cdot ÷\div ±\pm ≤\le ≥\ge ≠\ne ≈\approx ≡\equiv ∼\sim ∞\infty ∅\emptyset
    ∈\in ∉\notin ⊂\subset ⊆\subseteq ∪\cup ∩\cap ∖\setminus ⊕\oplus ∀\forall ∃\exists ∑\sum
    →\to ←\gets ↔\leftrightarrow ↑\uparrow ↓\downarrow ⇒\Rightarrow ⇔\Leftrightarrow •\bullet
    ⌊\lfloor ⌋\rfloor ⌈\lceil ⌉\rceil …\ldots ✓\checkmark ★\bigstar
    ℕ\mathbb{N} ℤ\mathbb{Z} ℚ\mathbb{Q} ℝ\mathbb{R} ℂ\mathbb{C}";

/// Returns a Greek letter or a sign as it is written in a formula.
pub fn in_formula(letter: char) -> Option<&'static str> {
    SIGNS.split_whitespace().find_map(|sign| sign.strip_prefix(letter))
}

/// Returns the sign that a command of this name stands for.
pub fn sign_for(name: &str) -> Option<&'static str> {
    let usual = match name {
        "backslash" => return Some("\\"),
        "mid" | "vert" | "lvert" | "rvert" => return Some("|"),
        "bmod" => return Some("mod"),
        "colon" => return Some(":"),
        "prime" => return Some("'"),
        "leq" | "leqslant" => "le",
        "geq" | "geqslant" => "ge",
        "neq" => "ne",
        "dots" | "cdots" => "ldots",
        "rightarrow" | "longrightarrow" | "mapsto" => "to",
        "leftarrow" => "gets",
        "implies" => "Rightarrow",
        "iff" => "Leftrightarrow",
        "epsilon" => "varepsilon",
        "varnothing" => "emptyset",
        _ => name,
    };
    let mut signs = SIGNS.split_whitespace().filter_map(|sign| sign.split_once('\\'));
    signs.find_map(|(sign, command)| (command == usual).then_some(sign))
}

/// LaTeX sets these letters past ASCII from UTF-8, in its default font encoding.
pub fn is_latin(letter: char) -> bool {
    "àáâãäåæçèéêëìíîïñòóôõöøùúûüýÿßÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝćčěłńňőœřśşšůűźżžĆČŁŒŘŚŠŽ"
        .contains(letter)
}
