"""A JSON Schema of configs, which covers the plugins that are installed."""

from typing import Any

from pydantic.json_schema import models_json_schema

from stylokit.config.load import EXPERIMENTS, config_class


def config_schema() -> dict[str, Any]:
    """Return the schema of any config. Its `experiment` key decides which other keys apply."""
    models = {name: config_class(name) for name in EXPERIMENTS}
    for model in models.values():
        model.model_rebuild()
    places, definitions = models_json_schema([(model, "validation") for model in models.values()])
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "stylokit config",
        "type": "object",
        "required": ["experiment"],
        "properties": {"experiment": {"enum": list(models)}},
        "allOf": [
            {
                "if": {"properties": {"experiment": {"const": name}}},
                "then": places[model, "validation"],
            }
            for name, model in models.items()
        ],
        **definitions,
    }
