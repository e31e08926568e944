//! The bands of the rating scale.

use super::logic::Rating;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Deserialize, valuable::Valuable)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
    Diabolical,
}

impl Difficulty {
    pub const ALL: [Difficulty; 4] =
        [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::Diabolical];

    pub fn of(rating: Rating) -> Difficulty {
        Difficulty::ALL
            .into_iter()
            .find(|band| rating <= band.ceiling())
            .unwrap_or(Difficulty::Diabolical)
    }

    /// The highest rating in the band.
    pub fn ceiling(self) -> Rating {
        [Rating(14), Rating(24), Rating(49), Rating::MAX][self as usize]
    }

    /// As the command line and the protocol spell it.
    pub fn id(self) -> &'static str {
        ["easy", "medium", "hard", "diabolical"][self as usize]
    }
}
