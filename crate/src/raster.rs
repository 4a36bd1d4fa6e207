//! A pixel for each cell, for boards too large to draw cell by cell.

use crate::problem::Problem;

/// Red, green and blue.
pub type Colour = [u8; 3];

/// Colours from the painter.
pub struct Palette<'a> {
    /// From the board's lowest value to its highest.
    pub ground: &'a [Colour],
    /// From a magnitude of 0 to the overlay's largest.
    pub overlay: &'a [Colour],
}

/// RGBA pixels over the board's box. `overlay` has a magnitude for each slot, or is empty; where it is zero
/// or absent, the ground shows.
pub fn raster(problem: &dyn Problem, [low, high]: [i32; 2], overlay: &[f32], palette: &Palette) -> Vec<u8> {
    let grid = problem.grid();
    let peak =
        overlay.iter().fold(1.0, |peak: f32, &magnitude| if magnitude > peak { magnitude } else { peak });
    let span = (high as f32 - low as f32).max(1.0);
    let pick =
        |ramp: &[Colour], share: f32| ramp[((share * (ramp.len() - 1) as f32) as usize).min(ramp.len() - 1)];
    let mut pixels = vec![[0; 4]; (grid.rows * grid.cols) as usize];
    for (row, pixels) in (grid.top..).zip(pixels.chunks_mut(grid.cols as usize)) {
        for cell in grid.row(row) {
            let [red, green, blue] = match overlay.get(grid.slot(cell)) {
                Some(&magnitude) if magnitude >= 0.0 => pick(palette.overlay, magnitude / peak),
                _ => match problem.value(cell) {
                    Some(value) => pick(palette.ground, (value as f32 - low as f32) / span),
                    None => continue,
                },
            };
            for pixel in pixels[(cell[1] - grid.left) as usize..].iter_mut().take(grid.pitch as usize) {
                *pixel = [red, green, blue, u8::MAX];
            }
        }
    }
    pixels.into_flattened()
}
