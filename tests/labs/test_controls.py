from statlearn.course.model import Run
from statlearn.course.reader import read_lesson
from statlearn.paths import BUILT_IN
from statlearn.render.lines import text_of
from statlearn.study.bench import Bench
from statlearn.views.bench import bench_lines


def opened(lab, view, controls=None, **settings):
    bench = Bench(Run(lab=lab, view=view, set=settings), 0, controls)
    bench.compute()
    return bench


def offered(bench):
    return [parameter.name for parameter in bench.controls]


def test_the_controls_follow_the_view():
    bench = opened("cross-validation", "bootstrap")
    assert offered(bench) == ["rows"]
    bench.next_view()
    assert offered(bench) == ["features"]
    bench.change(-1)
    assert bench.wanted[0] == bench.start[0] | {"features": 500}


def test_a_lessons_controls_keep_their_order():
    bench = opened("cross-validation", "splits", ["split", "folds", "degree"])
    assert offered(bench) == ["split", "folds", "degree"]
    bench.view = "hold-out"
    assert offered(bench) == ["split", "degree"]


def test_each_step_of_the_course_offers_all_the_controls_that_it_lists():
    lessons = map(read_lesson, (BUILT_IN / "lessons").glob("*/*.toml"))
    steps = [step for lesson in lessons for step in lesson.steps if getattr(step, "controls", None)]
    assert steps
    for step in steps:
        assert offered(opened(step.run.lab, step.run.view, step.controls, **step.run.set)) == step.controls, step.id


def test_a_parameter_that_moves_only_a_readout_is_offered():
    assert "n" in offered(opened("roc", "rarity"))


def test_the_pick_outlasts_a_view_that_does_not_offer_it():
    bench = opened("cross-validation", "splits")
    bench.pick(-1)
    picks = []
    for _view in range(2):
        bench.next_view()
        picks.append(bench.controls[bench.selected].name)
    assert picks == ["degree", "split"]


def test_a_view_that_nothing_moves_has_no_slider_and_ignores_the_arrows():
    bench = opened("plug-in", "truth")
    bench.pick(1)
    bench.change(1)
    assert not bench.explored
    assert "Nothing to change" in text_of(bench_lines(bench, [], 78, 20)[-1])


def test_a_setting_with_no_result_offers_every_way_out():
    bench = opened("base-rate", "clinic", prevalence=0.001, false_alarm=0.001, tests=4)
    assert "tests" not in offered(bench)
    bench.set({"sensitivity": 0.001})
    bench.compute()
    assert bench.failure
    assert "tests" in offered(bench)


def test_a_view_is_drawn_by_compute_and_not_before_it_is_on_show():
    bench = opened("plug-in", "dimension")

    def drawn():
        return [view.name for view in bench.trial.result.views if "panels" in vars(view)]

    assert drawn() == ["dimension"]
    bench.next_view()
    assert bench.stale
    bench.compute()
    assert drawn() == ["dimension", "estimates"]
