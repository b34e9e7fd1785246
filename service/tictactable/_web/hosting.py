"""Whether whoever called `create_app()` has added code that must see every request."""

from flask import Flask, signals

_REQUEST_SIGNALS = (
    signals.appcontext_pushed,
    signals.request_started,
    signals.request_finished,
    signals.request_tearing_down,
    signals.appcontext_tearing_down,
    signals.appcontext_popped,
)


class Hosting:
    """Make it once our own routes are in place. We have no hooks or receivers ourselves."""

    def __init__(self, app: Flask) -> None:
        self._app = app
        self._views = dict(app.view_functions)
        self.endpoints = {  # by path, for our own GET routes
            rule.rule: rule.endpoint
            for rule in app.url_map.iter_rules()
            if "GET" in (rule.methods or ())
        }

    def watches(self, endpoint: str) -> bool:
        """Asked for each request, since a receiver may be connected at any time."""
        app = self._app
        for signal in _REQUEST_SIGNALS:
            if signal.receivers and any(signal.receivers_for(app)):
                return True
        return bool(
            app.before_request_funcs
            or app.after_request_funcs
            or app.teardown_request_funcs
            or app.teardown_appcontext_funcs
            or app.url_value_preprocessors
            or app.config["TRUSTED_HOSTS"] is not None
            or app.view_functions[endpoint] is not self._views[endpoint]
        )
