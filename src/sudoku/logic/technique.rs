//! The techniques, with the ids that the command line prints for programs.

use super::rating::Rating;

macro_rules! techniques {
    ($($heading:literal: [$($Variant:ident $id:literal $tenths:literal,)*])*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, valuable::Valuable)]
        pub enum Technique {
            $($($Variant,)*)*
        }

        impl Technique {
            pub const ALL: &[Technique] = &[$($(Technique::$Variant,)*)*];

            /// That of its plainest form.
            pub fn rating(self) -> Rating {
                Rating([$($($tenths,)*)*][self as usize])
            }

            pub fn id(self) -> &'static str {
                [$($($id,)*)*][self as usize]
            }

            /// The section of `docs/techniques.md` that teaches it.
            pub fn heading(self) -> &'static str {
                match self {
                    $($(Technique::$Variant)|* => $heading,)*
                }
            }
        }
    };
}

techniques! {
    "singles": [
        LastEmptyCell "last empty cell" 10,
        HiddenSingle "hidden single" 12,
        NakedSingle "naked single" 23,
    ]
    "locked-candidates": [
        DirectPointing "direct pointing" 17,
        DirectClaiming "direct claiming" 19,
        Pointing "pointing" 26,
        Claiming "claiming" 28,
    ]
    "subsets": [
        DirectHiddenPair "direct hidden pair" 20,
        DirectHiddenTriple "direct hidden triple" 25,
        NakedPair "naked pair" 30,
        NakedTriple "naked triple" 36,
        NakedQuad "naked quad" 50,
        HiddenPair "hidden pair" 34,
        HiddenTriple "hidden triple" 40,
        HiddenQuad "hidden quad" 54,
    ]
    "fish": [
        XWing "X-wing" 32,
        Swordfish "swordfish" 38,
        Jellyfish "jellyfish" 52,
    ]
    "strong-links-on-one-digit": [
        Skyscraper "skyscraper" 40,
        TwoStringKite "two-string kite" 41,
        TurbotFish "turbot fish" 42,
        GroupedSkyscraper "grouped skyscraper" 43,
        GroupedTwoStringKite "grouped two-string kite" 43,
        GroupedTurbotFish "grouped turbot fish" 43,
        ThreeStrongLinks "three strong links" 54,
        ThreeGroupedStrongLinks "three grouped strong links" 57,
    ]
    "wings": [
        XyWing "XY-wing" 42,
        XyzWing "XYZ-wing" 44,
        WxyzWing "WXYZ-wing" 55,
        VwxyzWing "VWXYZ-wing" 63,
        UvwxyzWing "UVWXYZ-wing" 66,
        TuvwxyzWing "TUVWXYZ-wing" 75,
    ]
    "uniqueness": [
        UniqueRectangle "unique rectangle" 45,
        UniqueLoop "unique loop" 46,
        BivalueUniversalGrave "bivalue universal grave" 56,
    ]
    "aligned-pair-exclusion": [
        AlignedPairExclusion "aligned pair exclusion" 62,
    ]
    "chains": [
        XCycle "X-cycle" 65,
        XChain "X-chain" 66,
        YCycle "Y-cycle" 65,
        YChain "Y-chain" 66,
        AlternatingCycle "alternating cycle" 70,
        AlternatingInferenceChain "alternating inference chain" 70,
    ]
    "forcing-chains": [
        Nishio "Nishio" 75,
        CellForcingChain "cell forcing chain" 80,
        RegionForcingChain "region forcing chain" 80,
        DynamicForcingChain "dynamic forcing chain" 85,
        NestedForcingChain "nested forcing chain" 95,
    ]
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TechniqueSet(u64);

impl TechniqueSet {
    pub fn contains(self, technique: Technique) -> bool {
        self.0 >> technique as u32 & 1 == 1
    }
}

impl FromIterator<Technique> for TechniqueSet {
    fn from_iter<T: IntoIterator<Item = Technique>>(techniques: T) -> TechniqueSet {
        TechniqueSet(techniques.into_iter().fold(0, |bits, technique| bits | 1 << technique as u32))
    }
}

/// A puzzle's hardest step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, valuable::Valuable)]
pub struct Hardest {
    pub rating: Rating,
    pub technique: Technique,
}
