//! The techniques, with the ids that the command line prints for programs.

macro_rules! techniques {
    ($($Variant:ident $id:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, valuable::Valuable)]
        pub enum Technique {
            $($Variant,)*
        }

        impl Technique {
            pub fn id(self) -> &'static str {
                [$($id),*][self as usize]
            }
        }
    };
}

techniques! {
    LastEmptyCell "last empty cell",
    HiddenSingle "hidden single",
    NakedSingle "naked single",
    DirectPointing "direct pointing",
    DirectClaiming "direct claiming",
    Pointing "pointing",
    Claiming "claiming",
    DirectHiddenPair "direct hidden pair",
    DirectHiddenTriple "direct hidden triple",
    NakedPair "naked pair",
    NakedTriple "naked triple",
    NakedQuad "naked quad",
    HiddenPair "hidden pair",
    HiddenTriple "hidden triple",
    HiddenQuad "hidden quad",
    XWing "X-wing",
    Swordfish "swordfish",
    Jellyfish "jellyfish",
    Skyscraper "skyscraper",
    TwoStringKite "two-string kite",
    TurbotFish "turbot fish",
    GroupedSkyscraper "grouped skyscraper",
    GroupedTwoStringKite "grouped two-string kite",
    GroupedTurbotFish "grouped turbot fish",
    ThreeStrongLinks "three strong links",
    ThreeGroupedStrongLinks "three grouped strong links",
    XyWing "XY-wing",
    XyzWing "XYZ-wing",
    WxyzWing "WXYZ-wing",
    VwxyzWing "VWXYZ-wing",
    UvwxyzWing "UVWXYZ-wing",
    TuvwxyzWing "TUVWXYZ-wing",
    UniqueRectangle "unique rectangle",
    UniqueLoop "unique loop",
    BivalueUniversalGrave "bivalue universal grave",
    AlignedPairExclusion "aligned pair exclusion",
    XCycle "X-cycle",
    XChain "X-chain",
    YCycle "Y-cycle",
    YChain "Y-chain",
    AlternatingCycle "alternating cycle",
    AlternatingInferenceChain "alternating inference chain",
    Nishio "Nishio",
    CellForcingChain "cell forcing chain",
    RegionForcingChain "region forcing chain",
    DynamicForcingChain "dynamic forcing chain",
    NestedForcingChain "nested forcing chain",
}
