//! A rising list of ranks, at two bytes for each.

const PAGE: usize = 1 << 16;

#[derive(Default)]
pub struct Ranks {
    /// Page p holds the low bits of the ranks whose high bits are p.
    pages: Vec<Box<[u16]>>,
    /// Entry p counts the ranks up to the end of page p.
    ends: Vec<usize>,
    last_page: Vec<u16>,
}

impl Ranks {
    #[inline]
    pub fn push(&mut self, rank: usize) {
        while self.pages.len() < rank / PAGE {
            self.ends.push(self.count());
            self.pages.push(self.last_page.as_slice().into());
            self.last_page.clear();
        }
        self.last_page.push(rank as u16);
    }

    fn page(&self, high: usize) -> &[u16] {
        let last = (high == self.pages.len()).then_some(&*self.last_page);
        self.pages.get(high).map(|page| &**page).or(last).unwrap_or_default()
    }

    pub fn contains(&self, rank: usize) -> bool {
        self.page(rank / PAGE).binary_search(&(rank as u16)).is_ok()
    }

    pub fn count(&self) -> usize {
        self.ends.last().unwrap_or(&0) + self.last_page.len()
    }

    /// The index must be less than the count.
    pub fn get(&self, index: usize) -> usize {
        let high = self.ends.partition_point(|&end| end <= index);
        let before = self.ends[..high].last().unwrap_or(&0);
        high * PAGE + usize::from(self.page(high)[index - before])
    }
}
