"""The timeline paints only what has changed, and nobody can tell."""

from PIL import ImageChops, ImageFilter

CRISP = [
    "size=40",
    "size=6x5&small-steps=1&ask=1",
    "size=20&algo=smash&palette=ocean&theme=boat",
    "size=24&shape=triangle&mask=heart&watch=solve&solver=two-ended",
    "size=400x4&algo=division",
    "size=300x4&shape=hex",
    "size=50&shape=hex&watch=solve&solver=wall-follower",
]
SMOOTHED = [
    "size=20&algo=backtracker&look=rounded&thickness=thick",
    "size=14&weave=60",
    "size=9&weave=60&watch=solve&solver=a-star",
    "size=16&shape=hex&algo=wilson",
    "size=8&shape=circle&algo=prim",
    "size=8&shape=circle&look=corridors&algo=backtracker",
]
SEEK = """async (steps) => {
    const slider = document.querySelector(".timeline input");
    for (const step of steps) {
        slider.value = step;
        slider.dispatchEvent(new Event("input"));
        await new Promise((resolve) => setTimeout(resolve));
    }
}"""
COUNT_MARKS = """() => {
    window.marks = 0;
    const { prototype } = CanvasRenderingContext2D;
    for (const name of ["fillRect", "lineTo", "arc", "fillText"]) {
        const draw = prototype[name];
        prototype[name] = function (...values) {
            marks += 1;
            return draw.apply(this, values);
        };
    }
}"""
# The page paints all afresh when it hears that the browser has wiped the canvas.
WIPE = """(canvas) => {
    canvas.getContext("2d").clearRect(0, 0, canvas.width, canvas.height);
    canvas.dispatchEvent(new Event("contextrestored"));
}"""
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def watch(app, fields):
    app.open(f"#/maze?seed=a&mode=watch&{fields}")
    return int(app.page.get_by_role("slider", name="Step").get_attribute("max"))


def difference_from_a_fresh_picture(app):
    """For each pixel, the most that its red, green or blue is out."""
    retouched = app.picture()
    app.canvas.evaluate(WIPE)
    red, green, blue = ImageChops.difference(retouched, app.picture()).split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue)


def differences_along_the_way(app, fields):
    """After steps and a leap forwards, and after a leap and steps back."""
    last = watch(app, fields)
    middle = last // 2
    for steps in ([*range(middle, middle + 8), middle + 30], [*range(last, last - 8, -1)]):
        app.page.evaluate(SEEK, steps)
        yield difference_from_a_fresh_picture(app)


def test_a_retouched_picture_is_the_same_as_a_fresh_one(app):
    for fields in CRISP:
        for difference in differences_along_the_way(app, fields):
            assert difference.getbbox() is None, fields


def test_curves_and_thick_slopes_differ_only_by_specks(app):
    # A browser smooths a line's edge a little differently when other lines share its path.
    for fields in SMOOTHED:
        for difference in differences_along_the_way(app, fields):
            assert sum(difference.histogram()[40:]) <= 10, fields
            assert difference.filter(ImageFilter.MinFilter(3)).getbbox() is None, fields


def test_it_follows_the_camera_the_window_and_the_theme(app):
    watch(app, "size=60&step=3000")
    for turn, change in enumerate(
        [
            app.button("Zoom in").click,
            lambda: app.canvas.press("ArrowDown"),
            lambda: app.page.set_viewport_size({"width": 1100, "height": 700}),
            lambda: app.page.emulate_media(color_scheme="dark"),
        ]
    ):
        before = app.picture()
        change()
        app.page.evaluate(TWO_FRAMES)
        assert app.picture() != before
        app.page.evaluate(SEEK, [3000 + 20 * turn + step for step in range(1, 20, 4)])
        assert difference_from_a_fresh_picture(app).getbbox() is None


def test_a_step_paints_a_small_part_of_a_large_maze(app):
    app.open().page.evaluate(COUNT_MARKS)
    for fields in ("", "shape=hex&algo=backtracker", "look=corridors&watch=solve"):
        middle = watch(app, f"size=50&{fields}") // 3
        app.page.evaluate(SEEK, [middle])
        app.page.evaluate("marks = 0")
        app.canvas.evaluate(WIPE)
        whole = app.page.evaluate("[marks, marks = 0][0]")
        app.page.evaluate(SEEK, [middle + 1])
        assert 0 < app.page.evaluate("marks") < whole / 20, fields
