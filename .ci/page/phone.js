// A guest at a phone: a page in Chromium that is worked only by taps.

import assert from "node:assert/strict";

export const UPRIGHT = { width: 360, height: 700 };
export const SIDEWAYS = { width: 740, height: 340 };

export class Phone {
  /** What has gone wrong in the page, and each request that it has made to another place. */
  faults = [];

  static async open(browser, link, { locale, viewport, hasStorage = true, colorScheme = "light" }) {
    const context = await browser.newContext({
      locale,
      viewport,
      colorScheme,
      isMobile: true,
      hasTouch: true,
      reducedMotion: "reduce",
    });
    if (!hasStorage) {
      await context.addInitScript(() => {
        Object.defineProperty(window, "localStorage", {
          get() {
            throw new DOMException("", "SecurityError");
          },
        });
      });
    }
    const phone = new Phone();
    phone.page = await context.newPage();
    phone.page.on("pageerror", (error) => phone.faults.push(error));
    phone.page.on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(link).origin) phone.faults.push(request.url());
    });
    await phone.page.goto(link);
    return phone;
  }

  async join(name) {
    await this.page.fill("#name", name);
    await this.page.tap("#enter");
    await this.page.waitForSelector("#join", { state: "hidden" });
  }

  async waitForRevision(revision) {
    await this.page.waitForSelector(`body[data-revision="${revision}"]`, { state: "attached" });
  }

  /** Taps the target of this number twice: once to see what it does, and once to do it. */
  async takeTarget(number) {
    const target = this.page.locator("#targets button").nth(number);
    await target.waitFor();
    const { x, y, width, height } = await target.boundingBox();
    assert(width >= 44 && height >= 44, "a target is smaller than a thumb");
    await this.page.touchscreen.tap(x + width / 2, y + height / 2);
    await this.page.waitForSelector("#dock .primary");
    assert.equal(await this.page.textContent("#dock p"), await target.getAttribute("aria-label"));
    await this.page.touchscreen.tap(x + width / 2, y + height / 2);
  }
}
