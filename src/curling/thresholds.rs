//! When each part of the solver starts and stops. Tests lower these, so that small boards reach every part.

#[derive(Clone, Copy, Debug)]
pub(super) struct Thresholds {
    /// The stop bound costs about as much as this many nodes, so shorter searches go without it.
    pub nodes_before_stop_bound: u64,
    /// With this few throws left, searching a position again costs IDA* less than remembering it.
    pub searched_again: usize,
    /// The nodes that IDA* has before the long search takes over.
    pub opening_nodes: u64,
    /// The nodes that one part of the long search has before the next may run.
    pub turn: u64,
    pub first_beam_width: usize,
    /// A beam is twice as wide as the last, until one is this wide. At most 2¹⁷.
    pub widest_beam: usize,
    /// In all the layers of a beam. Each takes 8 bytes.
    pub most_beam_positions: usize,
    /// Each takes 24 bytes.
    pub most_refuter_positions: usize,
    /// At most 50, which fill a word with the stone's place.
    pub most_tracked_blocks: u32,
    /// At most 1,024. Further blocks share bits, which does no harm: a larger footprint is still true.
    pub footprint_bits: u16,
    /// Each takes 128 bytes. Failures in any further situation are not remembered.
    pub most_situations: usize,
}

impl Thresholds {
    pub const USUAL: Self = Self {
        nodes_before_stop_bound: 800,
        searched_again: 4,
        opening_nodes: 4000,
        turn: 200,
        first_beam_width: 32,
        widest_beam: 1 << 17,
        most_beam_positions: 4 << 20,
        // A little short of a power of two, at which its tables would double.
        most_refuter_positions: 2_090_000,
        most_tracked_blocks: 50,
        footprint_bits: 1024,
        most_situations: 1 << 17,
    };
}
