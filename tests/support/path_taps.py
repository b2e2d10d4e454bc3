"""The taps that play lessons, as selectors."""

from explainer.site.learn.step import choice_path

NEXT = "a.next"


def path_taps(lessons, mistakes=False):
    """The site makes a tap by itself where it is the only one possible, so any but NEXT may match nothing."""
    for lesson in lessons:
        for scene in lesson.scenes:
            wrong = [choice for choice in scene.choices if not choice.goal][: int(mistakes)]
            for choice in (*wrong, *filter(None, [scene.goal])):
                for target in choice_path(lesson, scene, choice):
                    yield f'#site:not(:has(.outcome)) a.tap[data-target="{target}"]'
                if not choice.goal:
                    yield "a.retry"
            yield NEXT
