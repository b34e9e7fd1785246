"""Responses and their OpenAPI schemas, which both come from dataclasses."""

import json

import pytest

import tictactable
from tictactable._web.responses import error_reply

BOARD = "XX..O...."


@pytest.mark.parametrize("name", ["board", "game", "marks", "level", "seed", "turn", "\ud800"])
def test_a_lone_surrogate_in_a_question_is_an_ordinary_error(client, name):
    question = {"board": BOARD, name: "\ud800,\udfff"}
    alone = client.post("/move", data=json.dumps(question))
    assert alone.status_code == 400
    assert client.post("/analyze", data=json.dumps([question])).json == {"results": [alone.json]}


def test_a_lone_surrogate_in_a_message_is_sent_as_its_escape():
    response = error_reply(tictactable.BadTable("/tables/é\udcff is damaged."))
    assert response.json["error"]["message"] == "/tables/é\\udcff is damaged."


def test_each_schema_requires_exactly_the_keys_that_are_sent(client):
    results = client.post("/analyze", json=[BOARD, "?"]).json
    answer, failure = results["results"]
    review, games = client.get("/review?moves=4").json, client.get("/games").json
    sent = {
        "Results": results,
        "Answer": answer,
        "Move": answer["move"],
        "MoveValue": answer["moves"][0],
        "After": answer["after"],
        "Failure": failure,
        "Problem": failure["error"],
        "Review": review,
        "GradedMove": review["moves"][0],
        "Games": games,
        "Game": games["games"][0],
        "Health": client.get("/health").json,
    }
    schemas = client.get("/openapi.json").json["components"]["schemas"]
    for name, body in sent.items():
        assert schemas[name]["required"] == list(body)

    answer = client.get("/move?game=3x3-vanishing&play=4").json
    sent |= {"Answer": answer, "After": answer["after"], "Move": answer["move"]}
    sent["MoveValue"] = answer["moves"][0]
    sent["GradedMove"] = client.get("/review?game=3x3-vanishing&moves=4").json["moves"][0]
    sent["Problem"] = client.get("/move?moves=4&play=4").json["error"]
    for name, body in sent.items():
        assert list(schemas[name]["properties"]) == list(body)


def test_the_schemas_suit_generated_clients(client):
    response = client.get("/openapi.json")
    schemas = response.json["components"]["schemas"]
    player = {"$ref": "#/components/schemas/Player"}
    assert schemas["Player"] == {"type": "string", "enum": ["X", "O"]}
    assert schemas["Answer"]["properties"]["turn"] == {"anyOf": [player, {"type": "null"}]}
    assert schemas["Answer"]["additionalProperties"] is True
    assert "enum" not in schemas["Move"]["properties"]["reason"]  # more may be added
    assert '"default"' not in response.text
