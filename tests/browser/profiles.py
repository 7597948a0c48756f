"""A browser profile that watches over the site's promises."""


def new_profile(browser, server, trouble, **options):
    """Every test also checks that the page keeps its promises, and notes any `trouble`."""
    ours = (f"{server.origin}/", "blob:", "data:", "file:")

    def note_request(request):
        if not request.url.startswith(ours):
            trouble.append(f"left the origin: {request.url}")

    def note_message(message):
        if "Content Security Policy" in message.text:
            trouble.append(message.text)

    defaults = {"viewport": {"width": 1366, "height": 768}, "service_workers": "block"}
    context = browser.new_context(**defaults | options)
    context.set_default_timeout(60_000)
    context.on("request", note_request)
    context.on("console", note_message)
    context.on("weberror", lambda error: trouble.append(error.error.stack))
    return context
