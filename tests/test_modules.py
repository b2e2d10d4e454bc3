"""Joining ES modules refuses what it would get wrong. The browser tests run what it joins."""

import pytest

from explainer.client.modules import joined


def test_a_module_runs_once_and_before_those_that_import_it(tmp_path):
    (tmp_path / "parts").mkdir()
    (tmp_path / "shared.js").write_text("export const a = 'SHARED';\nexport async function b() {}\n")
    (tmp_path / "parts/first.js").write_text('import {\n  a,\n  b,\n} from "../shared.js";\nFIRST;\n')
    (tmp_path / "second.js").write_text('import { a } from "./shared.js";\nSECOND;\n')
    script = joined(tmp_path, ["parts/first.js", "second.js"])
    assert script.count("SHARED") == 1 and script.index("SHARED") < script.index("FIRST") < script.index("SECOND")
    assert "return { a, b };" in script


@pytest.mark.parametrize(
    "line",
    [
        "export let count = 0;",
        "export default 1;",
        'import * as all from "./other.js";',
        'import { a as b } from "./other.js";',
        'import { a } from "a-package";',
        'import { a } from "./main.js";',
    ],
)
def test_other_forms_and_cycles_are_refused_by_file(tmp_path, line):
    (tmp_path / "main.js").write_text(line)
    with pytest.raises(ValueError, match=r"main\.js"):
        joined(tmp_path, ["main.js"])
