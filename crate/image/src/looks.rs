//! Looks at a picture as it is, then at a plot's inside, and then as a photograph, until a reading is plainly right.

use super::attempt::{self, Attempt, Manner};
use super::view::View;
use super::{Settings, straighten};
use crate::ImageError;

/// An attempt, with its view if that is not the one given.
type Look = Result<(Option<View<'static>>, Attempt), ImageError>;

fn better(held: Look, new: Look) -> Look {
    match (held, new) {
        (Ok(held), Ok(new)) => Ok(if new.1.beats(&held.1) { new } else { held }),
        (Err(held), Err(new)) => Err(if new == ImageError::SeveralMazes { new } else { held }),
        (held, new) => held.or(new),
    }
}

pub fn best(view: &View, settings: &Settings) -> Look {
    let at = |other: Option<View<'static>>, settings: &Settings, manner| -> Look {
        let attempt = attempt::best(other.as_ref().unwrap_or(view), settings, manner)?;
        Ok((other, attempt))
    };
    let mut found = at(None, settings, Manner::Drawn);
    if let Ok((_, first)) = &found {
        if first.is_crisp && first.agrees() && first.area.size() == view.pixels.len() {
            return found;
        }
        // Light walls on a white page run together with it, until it is cut away.
        if !first.is_plain() && !first.has_light_walls && settings.has_light_walls != Some(false) {
            let light = Settings { has_light_walls: Some(true), ..*settings };
            let cells = first.tracing.plan.area();
            let inside = view.part(&first.area).map(|part| at(Some(part), &light, Manner::Drawn));
            found = inside
                .filter(|inside| {
                    inside
                        .as_ref()
                        .is_ok_and(|(_, light)| light.is_plain() && light.tracing.plan.area() == cells)
                })
                .unwrap_or(found);
        }
    }
    if found.as_ref().is_ok_and(|(_, found)| found.is_crisp && found.agrees()) {
        return found;
    }
    // A threshold is one among the picture's own greys.
    let manners = [Manner::Drawn, Manner::Photographed];
    let manners = &manners[..if settings.threshold.is_some() { 1 } else { 2 }];
    let tones = attempt::tones(view, settings.has_light_walls == Some(true), manners[manners.len() - 1]);
    let straight =
        straighten::corners(&tones.bitmap(tones.threshold())).and_then(|corners| view.between(corners));
    for &manner in &manners[usize::from(straight.is_none())..] {
        let is_settled =
            manner == Manner::Photographed && found.as_ref().is_ok_and(|(_, found)| found.is_plain());
        if !is_settled {
            found = better(found, at(straight.clone(), settings, manner));
        }
    }
    found
}
