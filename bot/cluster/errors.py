class ApiError(Exception):
    """A request to the API server failed. `status` is 0 when no answer came."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status

    @property
    def brief(self) -> str:
        return {401: "unauthorized", 403: "forbidden"}.get(self.status, str(self))

    @property
    def may_have_applied(self) -> bool:
        """Whether a write that ended like this could still have taken effect."""
        return self.status == 0 or self.status >= 500
