//! Draws the calibration plot as SVG.

use std::fmt::{Error, Write};

use super::MODELS;

const LEFT: f64 = 64.0;
const TOP: f64 = 44.0;
const SIDE: f64 = 340.0;
/// A colour and a dash pattern for each model.
const STYLES: [(&str, &str); 3] = [("#8a5a00", "2 4"), ("#b3261e", "8 4"), ("#14508c", "none")];

/// One bin of predictions.
pub struct Point {
    pub predicted: f64,
    pub observed: f64,
    /// The bin's share of all cases.
    pub weight: f64,
}

pub fn calibration(curves: &[Vec<Point>; 3]) -> Result<String, Error> {
    let (x, y) = (
        |share: f64| LEFT + SIDE * share,
        |share: f64| TOP + SIDE * (1.0 - share),
    );
    let (right, bottom) = (x(1.0), y(0.0));
    let mut svg = String::new();
    writeln!(
        svg,
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 440 440" width="440" role="img" font-family="sans-serif" font-size="13" text-anchor="middle">
<title>Calibration of the readability probability for simulated learners</title>
<rect width="440" height="440" fill="#fff"/>
<text x="234" y="24" font-size="15">Simulated learners, 95% threshold</text>
<text x="234" y="428">Predicted probability</text>
<text transform="translate(18 214) rotate(-90)">Share who reached the threshold</text>
<path d="M{LEFT} {bottom}L{right} {TOP}" stroke="#888"/>"##
    )?;
    for tick in [0.0, 0.25, 0.5, 0.75, 1.0] {
        let (across, up) = (x(tick), y(tick));
        writeln!(
            svg,
            r##"<path d="M{across} {TOP}V{bottom}M{LEFT} {up}H{right}" stroke="#ddd"/><text x="{across}" y="404">{tick}</text><text x="42" y="{up}" dy="4">{tick}</text>"##
        )?;
    }
    for (at, (points, (colour, dashes))) in curves.iter().zip(STYLES).enumerate() {
        let stroke = format!(
            r#"fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="{dashes}""#
        );
        let (mut line, key) = (String::new(), TOP + 20.0 * (at + 1) as f64);
        for point in points {
            let (across, up, radius) = (
                x(point.predicted),
                y(point.observed),
                2.0 + 8.0 * point.weight.sqrt(),
            );
            write!(line, "{across:.1},{up:.1} ")?;
            writeln!(
                svg,
                r#"<circle cx="{across:.1}" cy="{up:.1}" r="{radius:.1}" fill="{colour}"/>"#
            )?;
        }
        writeln!(
            svg,
            r#"<polyline points="{line}" {stroke}/><path d="M78 {key}h32" {stroke}/><text x="116" y="{key}" dy="4" text-anchor="start">{}</text>"#,
            MODELS[at].1
        )?;
    }
    Ok(svg + "</svg>\n")
}
