from playwright.sync_api import expect

from mazeladder.maze.solvers import SOLVERS

STRUCTURES = {
    "breadth-first": "Queue",
    "two-ended": "Goal’s queue",
    "depth-first": "Stack",
    "a-star": "Priority queue",
    "dead-end-filling": "Queue",
    "wall-follower": "Route",
}


def test_every_solver_can_be_watched_without_scrolling(app):
    page = app.open("#/maze?size=12&seed=a&mode=watch&watch=solve").page
    for solver, entry in SOLVERS.items():
        app.open(f"#/maze?size=12&seed=a&mode=watch&watch=solve&solver={solver}&step=end")
        expect(page.locator(".sentence")).to_contain_text("No way is shorter")
        expect(page.locator(".strip").last).to_contain_text(STRUCTURES[solver])
        expect(page.locator(".chart [aria-current]")).to_contain_text(str(entry.label))
        expect(page.locator(".chart tr").last).to_be_in_viewport(ratio=1)
        expect(page.locator(".timeline")).to_be_in_viewport(ratio=1)


def test_the_caption_measures_the_maze_and_the_heat_map_colours_it(app):
    app.open("#/maze?size=5x1&seed=a&heat=1")
    for words in ("Shortest way 5 cells", "Decisions 0", "Dead ends 2", "Steps from Start 0to4"):
        expect(app.page.locator(".caption")).to_contain_text(words)
    for size in (20, 250):  # The large one is painted pixel by pixel.
        picture = app.open(f"#/maze?size={size}&seed=a&heat=1").picture()
        colours = picture.getcolors(picture.width * picture.height)
        warm = sum(count for count, (red, _, blue) in colours if red - blue > 50)
        assert warm > picture.height**2 / 8
