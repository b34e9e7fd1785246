"""The Flask application, with its CORS preflight and its one JSON form for every error."""

from flask import Flask, Response, request
from werkzeug import exceptions

from tictactable._errors import BadParameter, Error, TooLarge, join_words, quote
from tictactable._web import replies
from tictactable._web.cache import HostHooks, ResponseCache
from tictactable._web.pages import pages
from tictactable._web.routes import api


class _App(Flask):
    """A Flask application that answers OPTIONS as a CORS preflight."""

    def make_default_options_response(self) -> Response:
        response = super().make_default_options_response()
        response.status_code = 204
        response.headers.extend(replies.EVERY_RESPONSE + replies.PREFLIGHT)
        return response


def make_app() -> Flask:
    """Return the application, with its routes, error handlers and response cache."""
    app = _App("tictactable", static_folder=None)
    app.url_map.merge_slashes = False  # its redirect would be HTML, with no CORS header
    app.register_blueprint(api)
    app.register_blueprint(pages)
    app.register_error_handler(Error, replies.error_reply)
    app.register_error_handler(exceptions.HTTPException, _http_error)
    app.wsgi_app = ResponseCache(app.wsgi_app, HostHooks(app))  # type: ignore[method-assign]
    return app


def _http_error(error: exceptions.HTTPException) -> Response:
    """Return the JSON response for an HTTP error that Flask or the host's code raised."""
    if isinstance(error, exceptions.NotFound) and request.method == "OPTIONS":
        # Let the preflight pass, so that the browser can show the 404 that follows.
        return Response(status=204, headers=replies.EVERY_RESPONSE + replies.PREFLIGHT)
    body = replies.ErrorBody(replies.ErrorDetail(*_code_and_message(error)))
    response = replies.json_reply(body, cacheable=False, status=error.code or 500)
    response.headers.extend([each for each in error.get_headers() if each[0] != "Content-Type"])
    return response


def _code_and_message(error: exceptions.HTTPException) -> tuple[str, str]:
    """Return the code and the message with which the service reports an HTTP error."""
    path = quote(request.path)
    match error:
        case exceptions.NotFound():
            advice = "Try /move?board=XX..O.... or /openapi.json."
            return "not_found", f"There is no route {path}. {advice}"
        case exceptions.MethodNotAllowed():
            error.valid_methods = sorted(error.valid_methods or ())  # for the Allow header too
            methods = join_words(error.valid_methods, "or")
            return "method_not_allowed", f"{path} takes {methods}, not {request.method}."
        case exceptions.RequestEntityTooLarge():
            return TooLarge.code, "The body is too large. Send it in smaller parts."
        case exceptions.InternalServerError():
            return "internal_error", "The service failed. Its log has the cause."
        case exceptions.BadRequest():
            return BadParameter.code, error.description or error.name
    # Only the host's code raises any other, as in `abort(401)`.
    return error.name.lower().replace(" ", "_"), error.description or error.name
