"""The Flask application, with its CORS preflight and its one JSON form for every error."""

from flask import Flask, Response, request
from werkzeug import exceptions

from tictactable._errors import BadParameter, Error, TooLarge, join_words, quote
from tictactable._web.pages import pages
from tictactable._web.responses import (
    EVERY_RESPONSE,
    PREFLIGHT,
    STATUS,
    ErrorBody,
    ErrorDetail,
    error_reply,
    json_reply,
)
from tictactable._web.routes import api


class _App(Flask):
    """A Flask application that answers OPTIONS as a CORS preflight."""

    def make_default_options_response(self) -> Response:
        response = super().make_default_options_response()
        response.status_code = 204
        response.headers.extend(EVERY_RESPONSE + PREFLIGHT)
        return response


def make_app() -> Flask:
    """Return the application, with its routes and error handlers."""
    app = _App("tictactable", static_folder=None)
    app.url_map.merge_slashes = False  # its redirect would be HTML, with no CORS header
    app.register_blueprint(api)
    app.register_blueprint(pages)
    app.register_error_handler(Error, error_reply)
    app.register_error_handler(exceptions.HTTPException, _http_error)
    return app


def _http_error(error: exceptions.HTTPException) -> Response:
    """Return the JSON response for an HTTP error that Flask or the host's code raised."""
    path = quote(request.path)
    match error:
        case exceptions.NotFound() if request.method == "OPTIONS":
            # Let the preflight pass, so that the browser can show the 404 that follows.
            return Response(status=204, headers=EVERY_RESPONSE + PREFLIGHT)
        case exceptions.NotFound():
            advice = "Try /move?board=XX..O.... or /openapi.json."
            return _failure("not_found", f"There is no route {path}. {advice}")
        case exceptions.MethodNotAllowed():
            methods = sorted(error.valid_methods or ())
            message = f"{path} takes {join_words(methods, 'or')}, not {request.method}."
            response = _failure("method_not_allowed", message)
            response.allow.update(methods)
            return response
        case exceptions.RequestEntityTooLarge():
            return error_reply(TooLarge("The body is too large. Send it in smaller parts."))
        case exceptions.InternalServerError():
            return _failure("internal_error", "The service failed. Its log has the cause.")
        case exceptions.BadRequest():
            return error_reply(BadParameter(error.description or error.name))
    # Only the host's code raises any other, as in `abort(401)`. Its status and headers stay.
    code = error.name.lower().replace(" ", "_")
    response = _failure(code, error.description or error.name, status=error.code or 500)
    response.headers.extend([each for each in error.get_headers() if each[0] != "Content-Type"])
    return response


def _failure(code: str, message: str, status: int | None = None) -> Response:
    """Return the response for an error that only HTTP has. By default its code gives its status."""
    body = ErrorBody(ErrorDetail(code, message))
    return json_reply(body, cacheable=False, status=status or STATUS[code])
