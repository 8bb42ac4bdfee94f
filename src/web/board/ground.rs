//! What lies under the cells: the wood and its lines, or the lower edge of each tile.

use leptos::prelude::*;

use crate::app::board::geometry;
use crate::rules::Shape;

#[component]
pub fn Ground(shape: Shape, has_stones: bool, margin: i32) -> impl IntoView {
    let [width, height] = geometry::extent(shape, margin);
    let wood = || {
        view! {
            <rect class="wood" x=-margin y=-margin width=width height=height rx=margin />
            <rect class="grain" x=-margin y=-margin width=width height=height rx=margin />
            <path class="crossings" d=geometry::crossings(shape) />
            <path class="stars" d=geometry::star_points(shape) />
        }
    };
    view! {
        <g class="ground" aria-hidden="true">
            {has_stones.then(wood)}
            <path class="edges" d=geometry::is_roomy(shape).then(|| geometry::tiles(shape)) />
        </g>
    }
}
