import ast

from tools.programs import WEB


def test_each_record_names_the_fields_that_it_annotates_in_their_order():
    """mypy goes by the annotations, and the interpreters by the names."""
    records = {
        node.name: node
        for path in WEB.glob("app/**/*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.ClassDef) and node.decorator_list
    }
    assert {"Scene", "Action", "Pile"} <= set(records)
    for name, node in records.items():
        fields = node.body[bool(ast.get_docstring(node)) :]
        assert all(isinstance(field, ast.AnnAssign) and not field.value for field in fields), name
        assert node.decorator_list[0].args[0].value.split() == [f.target.id for f in fields], name
