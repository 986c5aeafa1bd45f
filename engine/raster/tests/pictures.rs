//! The raster against a plain reference, which works out each pixel by itself in floats.

use egui::epaint::{ImageDelta, Mesh, Primitive, Vertex, WHITE_UV};
use egui::{
    ClippedPrimitive, Color32, ColorImage, Pos2, Rect, TextureId, TextureOptions, TexturesDelta, pos2, vec2,
};
use proptest::prelude::*;
use raster::{Frame, Raster};

const SIZE: [usize; 2] = [37, 23];
const GROUND: Color32 = Color32::from_rgb(10, 40, 200);
const PICTURE: TextureId = TextureId::Managed(1);

fn cases() -> ProptestConfig {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    ProptestConfig { cases: 400, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

fn texel(x: i32, y: i32) -> Color32 {
    Color32::from_rgb(x.clamp(0, 7) as u8 * 30, y.clamp(0, 7) as u8 * 30, 128)
}

fn draw(mesh: Mesh, clip_rect: Rect, pixels_per_point: f32, options: TextureOptions) -> Vec<[u8; 4]> {
    let mut textures = TexturesDelta::default();
    textures
        .push(TextureId::default(), ImageDelta::full(ColorImage::filled([1, 1], Color32::WHITE), options));
    // The lower half comes as a patch, as new letters do.
    let rows = |top: i32| (0..32).map(move |at| texel(at % 8, top + at / 8));
    textures
        .push(PICTURE, ImageDelta::full(ColorImage::new([8, 8], rows(0).chain(rows(0)).collect()), options));
    textures.push(PICTURE, ImageDelta::partial([0, 4], ColorImage::new([8, 4], rows(4).collect()), options));
    let primitives = &[ClippedPrimitive { clip_rect, primitive: Primitive::Mesh(mesh) }];
    let mut raster = Raster::default();
    raster.draw(&Frame { size: SIZE, pixels_per_point, background: GROUND, primitives }, &mut textures);
    raster.bytes().as_chunks().0.to_vec()
}

fn middles() -> impl Iterator<Item = Pos2> {
    (0..SIZE[0] * SIZE[1]).map(|at| pos2((at % SIZE[0]) as f32 + 0.5, (at / SIZE[0]) as f32 + 0.5))
}

fn any_vertex() -> impl Strategy<Value = Vertex> {
    (-10.0..45.0f32, -10.0..35.0f32, -0.1..1.1f32, -0.1..1.1f32, any::<[u8; 4]>()).prop_map(
        |(x, y, u, v, [red, green, blue, alpha])| Vertex {
            pos: pos2(x, y),
            uv: pos2(u, v),
            color: Color32::from_rgba_premultiplied(red, green, blue, alpha),
        },
    )
}

fn smooth_texel(place: Pos2, channel: usize) -> f32 {
    let place = place - vec2(0.5, 0.5);
    let corner = place.floor();
    let level = |x: f32, y: f32| f32::from(texel((corner.x + x) as i32, (corner.y + y) as i32)[channel]);
    let row = |y| egui::lerp(level(0.0, y)..=level(1.0, y), place.x - corner.x);
    egui::lerp(row(0.0)..=row(1.0), place.y - corner.y)
}

proptest! {
    #![proptest_config(cases())]

    #[test]
    fn a_triangle_is_as_a_graphics_card_would_draw_it(mut vertices in [any_vertex(), any_vertex(), any_vertex()], is_textured: bool, is_flat: bool, scale in 1.0..2.0f32) {
        let first = vertices[0].color;
        for vertex in &mut vertices {
            vertex.uv = if is_textured { vertex.uv } else { WHITE_UV };
            vertex.color = if is_flat { first } else { vertex.color };
        }
        let texture_id = if is_textured { PICTURE } else { TextureId::default() };
        let clip = Rect::from_min_max(pos2(3.0, 2.0), pos2(99.0, 20.0));
        let drawn = draw(Mesh { indices: vec![0, 1, 2], vertices: vertices.into(), texture_id }, clip / scale, scale, TextureOptions::LINEAR);
        let corners = vertices.map(|vertex| vertex.pos * scale);
        let area = |one: Pos2, two: Pos2, three: Pos2| (two - one).rot90().dot(three - one);
        for (middle, pixel) in middles().zip(drawn) {
            let weights = [0, 1, 2].map(|at| area(middle, corners[(at + 1) % 3], corners[(at + 2) % 3]) / area(corners[0], corners[1], corners[2]));
            let mixed = |part: &dyn Fn(&Vertex) -> f32| vertices.iter().zip(weights).map(|(vertex, weight)| part(vertex) * weight).sum::<f32>();
            if !clip.contains(middle) || weights.iter().any(|&weight| weight < -1e-4) {
                prop_assert_eq!(pixel, GROUND.to_array());
            } else if weights.iter().all(|&weight| weight > 1e-4) {
                let place = pos2(mixed(&|vertex| vertex.uv.x), mixed(&|vertex| vertex.uv.y)) * 8.0;
                let source = [0, 1, 2, 3].map(|channel| {
                    mixed(&|vertex| vertex.color[channel].into()) * if is_textured { smooth_texel(place, channel) / 255.0 } else { 1.0 }
                });
                for channel in 0..4 {
                    let expected = (source[channel] + f32::from(GROUND[channel]) * (1.0 - source[3] / 255.0)).min(255.0);
                    prop_assert!((f32::from(pixel[channel]) - expected).abs() < 3.0, "{pixel:?} at {middle:?}, and {expected} was expected");
                }
            }
        }
    }

    #[test]
    fn a_stretched_picture_is_as_a_graphics_card_would_draw_it(x in -30.0..30.0f32, y in -30.0..20.0f32, width in 2.0..90.0f32, height in 2.0..90.0f32) {
        let place = Rect::from_min_size(pos2(x, y), vec2(width, height));
        let clip = Rect::from_min_max(pos2(3.0, 2.0), pos2(99.0, 20.0));
        let mut mesh = Mesh::with_texture(PICTURE);
        mesh.add_rect_with_uv(place, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), Color32::WHITE);
        for (middle, pixel) in middles().zip(draw(mesh, clip, 1.0, TextureOptions::LINEAR)) {
            if !clip.contains(middle) || !place.expand(0.001).contains(middle) {
                prop_assert_eq!(pixel, GROUND.to_array());
            } else if place.shrink(0.001).contains(middle) {
                let within = ((middle - place.min) / place.size() * 8.0).to_pos2();
                prop_assert!((0..4).all(|channel| (f32::from(pixel[channel]) - smooth_texel(within, channel)).abs() < 2.0), "{pixel:?} at {middle:?}");
            }
        }
    }

    #[test]
    fn triangles_that_share_edges_fill_each_pixel_once(x in 2..60u8, y in 2..40u8) {
        // Half of the hubs are on a pixel's middle, where the edges are hardest to get right.
        let glow = Color32::from_rgba_premultiplied(20, 0, 0, 0);
        let mut mesh = Mesh::default();
        for point in [pos2(f32::from(x) / 2.0, f32::from(y) / 2.0), pos2(-0.5, -0.5), pos2(40.5, -0.5), pos2(40.5, 40.5), pos2(-0.5, 40.5)] {
            mesh.colored_vertex(point, glow);
        }
        for side in 0..4 {
            mesh.add_triangle(0, 1 + side, 1 + (side + 1) % 4);
        }
        prop_assert!(draw(mesh, Rect::EVERYTHING, 1.0, TextureOptions::LINEAR).iter().all(|pixel| pixel[0] == GROUND.r() + 20));
    }
}

#[test]
fn a_picture_with_a_clear_part_lets_the_ground_through() {
    let mut textures = TexturesDelta::default();
    let options = TextureOptions::LINEAR;
    textures.push(PICTURE, ImageDelta::full(ColorImage::filled([8, 8], Color32::RED), options));
    textures.push(
        PICTURE,
        ImageDelta::partial([0, 4], ColorImage::filled([8, 4], Color32::TRANSPARENT), options),
    );
    let mut mesh = Mesh::with_texture(PICTURE);
    let place = Rect::from_min_size(Pos2::ZERO, vec2(37.0, 23.0));
    mesh.add_rect_with_uv(place, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), Color32::WHITE);
    let primitives = &[ClippedPrimitive { clip_rect: place, primitive: Primitive::Mesh(mesh) }];
    let mut raster = Raster::default();
    raster.draw(&Frame { size: SIZE, pixels_per_point: 1.0, background: GROUND, primitives }, &mut textures);
    let pixels = raster.bytes().as_chunks::<4>().0;
    assert_eq!([pixels[0], pixels[22 * SIZE[0]]], [Color32::RED.to_array(), GROUND.to_array()]);
}

#[test]
fn a_picture_at_its_own_size_or_magnified_sharply_keeps_its_texels() {
    for (options, side) in [(TextureOptions::LINEAR, 1.0), (TextureOptions::NEAREST, 2.0)] {
        let place = Rect::from_min_size(pos2(3.0, 1.0), vec2(8.0, 8.0) * side);
        let mut mesh = Mesh::with_texture(PICTURE);
        mesh.add_rect_with_uv(place, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), Color32::WHITE);
        for (middle, pixel) in middles().zip(draw(mesh, Rect::EVERYTHING, 1.0, options)) {
            let within = (middle - place.min) / side;
            let expected =
                if place.contains(middle) { texel(within.x as i32, within.y as i32) } else { GROUND };
            assert_eq!(pixel, expected.to_array(), "{middle:?}");
        }
    }
}

#[test]
fn corners_that_are_far_away_or_no_numbers_stay_within_the_clip() {
    for far in [f32::NAN, f32::INFINITY, 1e30, -1e18, 1e9] {
        let mut mesh = Mesh::default();
        for (point, colour) in [
            (pos2(far, 3.0), Color32::RED),
            (pos2(5.0, far), Color32::GREEN),
            (pos2(-9.0, -9.0), Color32::RED),
        ] {
            mesh.colored_vertex(point, colour);
        }
        mesh.add_triangle(0, 1, 2);
        let clip = Rect::from_min_max(pos2(4.0, 4.0), pos2(9.0, 9.0));
        let drawn = draw(mesh, clip, 1.0, TextureOptions::LINEAR);
        assert!(
            middles().zip(drawn).all(|(middle, pixel)| clip.contains(middle) || pixel == GROUND.to_array())
        );
    }
}
