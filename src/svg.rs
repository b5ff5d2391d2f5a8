//! A small SVG writer with the one palette that every puzzle draws in.

use std::fmt::{self, Write};

use crate::text::printable;

pub(crate) const PAPER: &str = "#fbfaf7";
pub(crate) const INK: &str = "#23272e";
pub(crate) const MUTED: &str = "#6b7280";
pub(crate) const RULE: &str = "#c9c6bd";
pub(crate) const SHADE: &str = "#e3e0d8";
pub(crate) const ACCENT: &str = "#2563a8";
pub(crate) const GOOD: &str = "#cde8d3";
pub(crate) const BAD: &str = "#f4c7c1";
pub(crate) const ALERT: &str = "#b3362b";

const FONTS: &str = "system-ui, 'Segoe UI', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif";

/// An upright rectangle, in user units.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Area {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Area {
    pub fn square(x: f64, y: f64, side: f64) -> Self {
        Self {
            x,
            y,
            width: side,
            height: side,
        }
    }

    pub fn centre(self) -> (f64, f64) {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }
}

/// A drawing in progress.
pub(crate) struct Svg(String);

impl Svg {
    pub fn new(width: f64, height: f64, title: &str) -> Self {
        let mut svg = Self(String::new());
        svg.markup(format_args!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}" font-family="{FONTS}" role="img">"#
        ));
        svg.markup(format_args!("<title>{}</title>", escape(title)));
        svg.rect(
            Area {
                x: 0.0,
                y: 0.0,
                width,
                height,
            },
            PAPER,
            "none",
        );
        svg
    }

    pub fn rect(&mut self, area: Area, fill: &str, stroke: &str) {
        let Area {
            x,
            y,
            width,
            height,
        } = area;
        self.markup(format_args!(
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{fill}" stroke="{stroke}"/>"#
        ));
    }

    /// One line of text, centred on a point. Users' text is safe here.
    pub fn text(&mut self, (x, y): (f64, f64), font_size: f64, fill: &str, text: &str) {
        // Not every viewer knows `dominant-baseline`, so the baseline is lowered by hand.
        let baseline = y + font_size * 0.35;
        self.markup(format_args!(
            r#"<text x="{x}" y="{baseline:.1}" font-size="{font_size}" fill="{fill}" text-anchor="middle">{}</text>"#,
            escape(text)
        ));
    }

    /// Any other element. Users' text must go through [`text`](Self::text) instead.
    pub fn markup(&mut self, element: fmt::Arguments<'_>) {
        // Writing to a string cannot fail.
        let _ = writeln!(self.0, "{element}");
    }

    pub fn finish(self) -> String {
        self.0 + "</svg>\n"
    }
}

fn escape(text: &str) -> String {
    printable(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}
