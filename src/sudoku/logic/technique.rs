//! The techniques, with the ids that the command line prints for programs.

macro_rules! techniques {
    ($($heading:literal: [$($Variant:ident $id:literal,)*])*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, valuable::Valuable)]
        pub enum Technique {
            $($($Variant,)*)*
        }

        impl Technique {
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
        LastEmptyCell "last empty cell",
        HiddenSingle "hidden single",
        NakedSingle "naked single",
    ]
    "locked-candidates": [
        DirectPointing "direct pointing",
        DirectClaiming "direct claiming",
        Pointing "pointing",
        Claiming "claiming",
    ]
    "subsets": [
        DirectHiddenPair "direct hidden pair",
        DirectHiddenTriple "direct hidden triple",
        NakedPair "naked pair",
        NakedTriple "naked triple",
        NakedQuad "naked quad",
        HiddenPair "hidden pair",
        HiddenTriple "hidden triple",
        HiddenQuad "hidden quad",
    ]
    "fish": [
        XWing "X-wing",
        Swordfish "swordfish",
        Jellyfish "jellyfish",
    ]
    "strong-links-on-one-digit": [
        Skyscraper "skyscraper",
        TwoStringKite "two-string kite",
        TurbotFish "turbot fish",
        GroupedSkyscraper "grouped skyscraper",
        GroupedTwoStringKite "grouped two-string kite",
        GroupedTurbotFish "grouped turbot fish",
        ThreeStrongLinks "three strong links",
        ThreeGroupedStrongLinks "three grouped strong links",
    ]
    "wings": [
        XyWing "XY-wing",
        XyzWing "XYZ-wing",
        WxyzWing "WXYZ-wing",
        VwxyzWing "VWXYZ-wing",
        UvwxyzWing "UVWXYZ-wing",
        TuvwxyzWing "TUVWXYZ-wing",
    ]
    "uniqueness": [
        UniqueRectangle "unique rectangle",
        UniqueLoop "unique loop",
        BivalueUniversalGrave "bivalue universal grave",
    ]
    "aligned-pair-exclusion": [
        AlignedPairExclusion "aligned pair exclusion",
    ]
    "chains": [
        XCycle "X-cycle",
        XChain "X-chain",
        YCycle "Y-cycle",
        YChain "Y-chain",
        AlternatingCycle "alternating cycle",
        AlternatingInferenceChain "alternating inference chain",
    ]
    "forcing-chains": [
        Nishio "Nishio",
        CellForcingChain "cell forcing chain",
        RegionForcingChain "region forcing chain",
        DynamicForcingChain "dynamic forcing chain",
        NestedForcingChain "nested forcing chain",
    ]
}
