//! Even openings in a match.

use super::*;
use crate::app::friend::Terms;
use crate::rules::Shape;

#[test]
fn both_devices_set_up_the_same_stones_for_two_games_and_then_others() {
    let [mut x, _] = pair(FRIENDS);
    x.send(friend::Message::TermsChosen(Terms { shape: Shape::GOMOKU, has_even_openings: true }));
    assert_eq!(x.link(), format!("match=3&g=15o&k={ID}"));
    let (mut pages, mut starts) = ([Page::open(&x.link()), x], Vec::new());
    for _ in 0..3 {
        assert!(pages[0].count() >= 3 && pages[0].game() == pages[1].game());
        assert!(pages.iter().all(|page| !page.allows(friend::Message::TakeBack)));
        starts.push((pages[0].moves(), pages[0].game().black()));
        let free = pages[0].game().board().free_cells().next().unwrap();
        let name = Shape::GOMOKU.name(free);
        play_by_links(&mut pages, &name);
        assert!(pages[0].link().starts_with("match=3&") && pages[0].game() == pages[1].game());
        pages[0].resign();
        let link = pages[0].link();
        pages[1].follow(&link);
        for page in &mut pages {
            *page = page.reloaded();
            page.send(friend::Message::NextGame);
        }
    }
    assert!(starts[0].0 == starts[1].0 && starts[0].1 != starts[1].1 && starts[1].0 != starts[2].0);
}
