//! A bound on a stage of the solver.

/// The steps that a stage has left.
#[derive(Debug, PartialEq, Eq)]
pub struct Budget(pub u32);

pub struct OutOfSteps;

impl Budget {
    #[inline(always)]
    pub fn spend(&mut self) -> Result<(), OutOfSteps> {
        self.0 = self.0.checked_sub(1).ok_or(OutOfSteps)?;
        Ok(())
    }
}
