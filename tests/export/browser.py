"""Chromium and Firefox, each driven by its own protocol, so that keys, clicks and touches are real."""

import json
import re
import subprocess
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

DESKTOP, PHONE = (1280, 720), (320, 640)
_CHROMIUM_SHIFT = 8
_CHROMIUM_KEY_CODES = {"ArrowLeft": 37, "ArrowRight": 39}  # without which a slider ignores them
_FIREFOX_KEYS = {
    "Enter": "\ue007",
    "Shift": "\ue008",
    "PageUp": "\ue00e",
    "End": "\ue010",
    "Home": "\ue011",
    "ArrowLeft": "\ue012",
    "ArrowRight": "\ue014",
}
_WAIT = """new Promise((done, fail) => {
  setInterval(() => (%s) && done(), 10);
  setTimeout(() => fail(new Error("it never came true")), 20000);
})"""


class Browser:
    """Both protocols send numbered calls, and get answers with events between them."""

    def __init__(self):
        self._numbers, self._session, self.events = count(1), {}, []

    def call(self, method, /, **params):
        number = next(self._numbers)
        self._write(json.dumps({"id": number, "method": method, "params": params, **self._session}))
        while (answer := json.loads(self._read())).get("id") != number:
            self.events.append(answer)
        assert "error" not in answer, answer
        return answer["result"]

    def heard(self, method):
        return [event["params"] for event in self.events if event["method"] == method]

    def open(self, address, size=DESKTOP):
        self._navigate("about:blank")
        self.resize(*size)
        self.events.clear()
        self._navigate(address)
        self.wait_for("document.readyState === 'complete' && document.fonts.size")

    def value(self, expression):
        return json.loads(self._evaluate(f"(async () => JSON.stringify((await ({expression})) ?? null))()"))

    def wait_for(self, condition):
        self.value(_WAIT % condition)

    def _point(self, selector, across):
        found = f"document.querySelector({selector!r})"
        box = self.value(f"{found}.scrollIntoView({{block: 'nearest'}}), {found}.getBoundingClientRect()")
        return {"x": round(box["x"] + across * box["width"]), "y": round(box["y"] + box["height"] / 2)}


class Chromium(Browser):
    """The DevTools protocol, through a pair of pipes."""

    def __init__(self, process):
        super().__init__()
        self._process = process
        target = self.call("Target.createTarget", url="about:blank")
        self._session = self.call("Target.attachToTarget", **target, flatten=True)
        for domain in ("Page", "Runtime", "Network", "Log"):
            self.call(f"{domain}.enable")

    def _write(self, message):
        self._process.stdin.write(message.encode() + b"\0")
        self._process.stdin.flush()

    def _read(self):
        message = bytearray()
        while (byte := self._process.stdout.read(1)) != b"\0":
            assert byte, "Chromium has ended"
            message += byte
        return message

    def _navigate(self, address):
        self.call("Page.navigate", url=address)

    def _evaluate(self, expression):
        answer = self.call("Runtime.evaluate", expression=expression, awaitPromise=True)
        assert "exceptionDetails" not in answer, answer["exceptionDetails"]
        return answer["result"]["value"]

    def faults(self):
        return self.heard("Runtime.exceptionThrown") + self.heard("Log.entryAdded")

    def requests(self):
        return {sent["request"]["url"] for sent in self.heard("Network.requestWillBeSent")}

    def resize(self, width, height):
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=1, mobile=False)

    def printed(self):
        return self.call("Page.printToPDF")["data"]

    def press(self, key, shift=False):
        text = "\r" if key == "Enter" else key if len(key) == 1 else ""
        named = {"key": key, "windowsVirtualKeyCode": _CHROMIUM_KEY_CODES.get(key, 0)}
        self.call("Input.dispatchKeyEvent", type="keyDown", text=text, modifiers=_CHROMIUM_SHIFT * shift, **named)
        self.call("Input.dispatchKeyEvent", type="keyUp", **named)

    def click(self, selector, across=0.5):
        point = self._point(selector, across)
        for kind in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, **point)

    def swipe(self, selector, start, end):
        self.call("Input.dispatchTouchEvent", type="touchStart", touchPoints=[self._point(selector, start)])
        self.call("Input.dispatchTouchEvent", type="touchMove", touchPoints=[self._point(selector, end)])
        self.call("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])


class Firefox(Browser):
    """WebDriver BiDi, through a WebSocket."""

    def __init__(self, socket):
        super().__init__()
        self._write, self._read = socket.send, socket.recv
        self.call("session.new", capabilities={})
        self._tab = {"context": self.call("browsingContext.create", type="tab")["context"]}
        self.call("session.subscribe", events=["log.entryAdded", "network.beforeRequestSent"])

    def _navigate(self, address):
        self.call("browsingContext.navigate", url=address, wait="complete", **self._tab)

    def _evaluate(self, expression):
        answer = self.call("script.evaluate", expression=expression, target=self._tab, awaitPromise=True)
        assert "exceptionDetails" not in answer, answer["exceptionDetails"]
        return answer["result"]["value"]

    def faults(self):
        """A slow machine lays out formulas that are half read, so the tests count their parts themselves."""
        return [each for each in self.heard("log.entryAdded") if "Incorrect number of children" not in each["text"]]

    def requests(self):
        return {sent["request"]["url"] for sent in self.heard("network.beforeRequestSent")}

    def resize(self, width, height):
        self.call("browsingContext.setViewport", viewport={"width": width, "height": height}, **self._tab)

    def printed(self):
        return self.call("browsingContext.print", **self._tab)["data"]

    def _perform(self, **source):
        self.call("input.performActions", actions=[source], **self._tab)

    def press(self, key, shift=False):
        keys = [_FIREFOX_KEYS.get(each, each) for each in ["Shift"] * shift + [key]]
        actions = [{"type": kind, "value": each} for kind in ("keyDown", "keyUp") for each in keys]
        self._perform(type="key", id="keyboard", actions=actions)

    def _drag(self, pointer, start, end):
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        actions = [{"type": "pointerMove", **start}, down, {"type": "pointerMove", **end}, up]
        self._perform(type="pointer", id=pointer, parameters={"pointerType": pointer}, actions=actions)

    def click(self, selector, across=0.5):
        point = self._point(selector, across)
        self._drag("mouse", point, point)

    def swipe(self, selector, start, end):
        self._drag("touch", self._point(selector, start), self._point(selector, end))


@contextmanager
def _running(command, **pipes):
    with subprocess.Popen(command, **pipes) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def chromium(profile):
    # Chromium reads its orders from descriptor 3 and answers on 4.
    shell = ["sh", "-c", 'exec chromium "$@" 3<&0 4>&1 >/dev/null 2>&1', "sh"]
    options = ["--headless", "--no-sandbox", "--disable-background-networking", "--remote-debugging-pipe"]
    with _running(
        [*shell, *options, f"--user-data-dir={profile}"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as process:
        yield Chromium(process)


@contextmanager
def firefox(profile):
    # Without a touch screen, Firefox would send no touch events.
    (profile / "user.js").write_text('user_pref("dom.w3c_touch_events.enabled", 1);')
    command = ["firefox-esr", "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0"]
    with _running(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as process:
        address = next(found[0] for line in process.stderr if (found := re.search(r"ws://\S+", line)))
        with connect(f"{address}/session", max_size=None, proxy=None, ping_interval=None) as socket:
            yield Firefox(socket)


BROWSERS = {"chromium": chromium, "firefox-esr": firefox}
