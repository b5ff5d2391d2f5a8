// Tests that use the page as a person would. Each fails on a console error or a request to another host.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { openSite, WEB } from "./site.js";

const PATIENCE = 90_000;
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

let site;
before(async () => (site = await openSite()));
after(() => site.close());

/** `steps` gets a user with a browser profile of their own, and can call `another()` for a second. */
export function scenario(name, steps, settings = {}) {
  test(name, async () => {
    const [problems, contexts] = [[], []];
    async function another() {
      const context = await site.browser.newContext({
        locale: "en-GB",
        viewport: { width: 1280, height: 800 },
        permissions: ["clipboard-read", "clipboard-write"],
        ...settings,
      });
      contexts.push(context);
      context.setDefaultTimeout(PATIENCE);
      context.on("console", (line) => line.type() === "error" && problems.push(line.text()));
      context.on("weberror", (failure) => problems.push(failure.error().stack));
      context.on(
        "request",
        (asked) => asked.url().startsWith(site.url) || problems.push(asked.url()),
      );
      return userOf(await context.newPage());
    }
    try {
      await steps(await another(), another);
    } finally {
      await Promise.all(contexts.map((context) => context.close()));
      assert.deepEqual(problems, []);
    }
  });
}

function userOf(page) {
  const user = {
    page,
    button: (name) => page.getByRole("button", { name, exact: true }),
    click: (name) => user.button(name).click(),
    cell: (row, col) => page.locator(`[role=gridcell][aria-label$="row ${row}, column ${col}"]`),
    /** Opens the part of a link after `#`, or a whole link. */
    async open(link) {
      const before = await page.$(".screen");
      await page.goto(link.startsWith("http") ? link : `${site.url}#${link}`);
      await before?.waitForElementState("hidden").catch(() => {});
      await user.ready();
    },
    async reload() {
      await page.reload();
      await user.ready();
    },
    ready: () => page.locator(".screen[aria-busy=false]").waitFor(),
    sees: (text, within = "body") =>
      page.locator(within).getByText(text).filter({ visible: true }).first().waitFor(),
    /** Waits until a screen reader would say `content` of the cell. */
    finds: (row, col, content) =>
      user
        .cell(row, col)
        .and(page.locator(`[aria-label*="${content}"]`))
        .waitFor(),
    labels: () =>
      page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel)),
    async copied(what) {
      await user.click(what);
      await user.sees("Copied");
      return page.evaluate(() => navigator.clipboard.readText());
    },
    /** Pastes with the focus on no field. */
    async paste(text) {
      await page.evaluate((text) => navigator.clipboard.writeText(text), text);
      await page.getByRole("heading", { level: 1 }).click();
      await page.keyboard.press("ControlOrMeta+V");
    },
    async drop(name, contents) {
      const dataTransfer = await page.evaluateHandle(
        ([name, bytes]) => {
          const files = new DataTransfer();
          files.items.add(new File([new Uint8Array(bytes)], name));
          return files;
        },
        [name, [...Buffer.from(contents)]],
      );
      await page.dispatchEvent("main", "drop", { dataTransfer });
    },
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
  };
  return user;
}

/** What the command line, built by `cargo build`, prints as JSON. */
export function commandLine(words, input = "") {
  const program = join(WEB, "..", "target", "debug", "gridwise");
  return JSON.parse(
    execFileSync(program, [...words.split(" "), "--json"], { input, stdio: "pipe" }),
  );
}
