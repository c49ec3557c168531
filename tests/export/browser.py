"""Chromium, driven through a pair of pipes by its DevTools protocol, so that keys, clicks and touches are real."""

import json
import subprocess
from contextlib import contextmanager
from itertools import count

_SHIFT = 8
_WAIT = """new Promise((done, fail) => {
  setInterval(() => (%s) && done(), 10);
  setTimeout(() => fail(new Error("it never came true")), 20000);
})"""


class Browser:
    def __init__(self, process):
        self._process, self._numbers, self._session = process, count(1), {}
        self.events = []
        target = self.call("Target.createTarget", url="about:blank")
        self._session = self.call("Target.attachToTarget", **target, flatten=True)
        for domain in ("Page", "Runtime", "Network", "Log"):
            self.call(f"{domain}.enable")

    def _read(self):
        message = bytearray()
        while (byte := self._process.stdout.read(1)) != b"\0":
            assert byte, "Chromium has ended"
            message += byte
        return json.loads(message)

    def call(self, method, **params):
        number = next(self._numbers)
        message = {"id": number, "method": method, "params": params, **self._session}
        self._process.stdin.write(json.dumps(message).encode() + b"\0")
        self._process.stdin.flush()
        while (answer := self._read()).get("id") != number:
            self.events.append(answer)
        assert "error" not in answer, answer
        return answer["result"]

    def heard(self, method):
        return [event["params"] for event in self.events if event["method"] == method]

    def open(self, address):
        self.call("Page.navigate", url=address)
        self.wait_for("document.querySelector('#slide svg')")

    def value(self, expression):
        answer = self.call("Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True)
        assert "exceptionDetails" not in answer, answer["exceptionDetails"]
        return answer["result"].get("value")

    def wait_for(self, condition):
        self.value(_WAIT % condition)

    def press(self, key, shift=False):
        text = "\r" if key == "Enter" else key if len(key) == 1 else ""
        self.call("Input.dispatchKeyEvent", type="keyDown", key=key, text=text, modifiers=_SHIFT * shift)
        self.call("Input.dispatchKeyEvent", type="keyUp", key=key)

    def _point(self, selector, across):
        box = self.value(f"document.querySelector({selector!r}).getBoundingClientRect().toJSON()")
        return {"x": box["x"] + across * box["width"], "y": box["y"] + box["height"] / 2}

    def click(self, selector, across=0.5):
        point = self._point(selector, across)
        for kind in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, **point)

    def swipe(self, selector, start, end):
        self.call("Input.dispatchTouchEvent", type="touchStart", touchPoints=[self._point(selector, start)])
        self.call("Input.dispatchTouchEvent", type="touchMove", touchPoints=[self._point(selector, end)])
        self.call("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])


@contextmanager
def chromium(profile):
    # Chromium reads its orders from descriptor 3 and answers on 4.
    shell = ["sh", "-c", 'exec chromium "$@" 3<&0 4>&1 >/dev/null 2>&1', "sh"]
    options = ["--headless", "--no-sandbox", "--disable-background-networking", "--remote-debugging-pipe"]
    command = [*shell, *options, f"--user-data-dir={profile}"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        try:
            yield Browser(process)
        finally:
            process.terminate()
