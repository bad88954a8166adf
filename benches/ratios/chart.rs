//! The speed-ups beside their targets, as an SVG image.

use plotters::prelude::*;
use plotters::style::full_palette::{BLUE_400, ORANGE};

pub struct SpeedUp {
    pub job: String,
    pub measured: f64,
    pub target: f64,
}

/// A bar for each row on a logarithmic scale, orange if it is short of its target.
pub fn draw(rows: &[SpeedUp]) -> String {
    let mut svg = String::new();
    draw_into(&mut svg, rows).expect("a chart");
    svg
}

fn draw_into(svg: &mut String, rows: &[SpeedUp]) -> Result<(), Box<dyn std::error::Error>> {
    let size = (940, 80 + 19 * rows.len() as u32);
    let area = SVGBackend::with_string(svg, size).into_drawing_area();
    area.fill(&WHITE)?;
    let title = "Times faster than the baseline. A black mark is the target.";
    let mut chart = ChartBuilder::on(&area)
        .caption(title, ("sans-serif", 18))
        .margin_right(30)
        .x_label_area_size(30)
        .y_label_area_size(470)
        .build_cartesian_2d((1.0..1000.0).log_scale(), rows.len() as f64 - 0.5..-0.5)?;
    chart.configure_mesh().y_labels(0).disable_y_mesh().draw()?;
    for (at, row) in rows.iter().enumerate() {
        let (y, is_met) = (at as f64, row.measured >= row.target);
        let colour = if is_met { BLUE_400 } else { ORANGE };
        let bar = [(1.0, y - 0.3), (row.measured.max(1.0), y + 0.3)];
        let mark = [(row.target, y - 0.45), (row.target, y + 0.45)];
        chart.draw_series([Rectangle::new(bar, colour.filled())])?;
        chart.draw_series([PathElement::new(mark, BLACK.stroke_width(2))])?;
        let label = format!("{}: {:.1}×", row.job, row.measured);
        let top = chart.backend_coord(&(1.0, y)).1 - 5;
        area.draw(&Text::new(label, (8, top), ("sans-serif", 14)))?;
    }
    Ok(area.present()?)
}
