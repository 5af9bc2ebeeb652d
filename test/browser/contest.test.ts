import { expect, it } from "vitest";
import { solveCube, turnCube } from "../../src/index.js";
import type { ChatPage } from "../support/browser.js";
import { sandboxForEachTest } from "../support/chat.js";

let chat: ChatPage;
sandboxForEachTest((opened) => {
  chat = opened;
});

const post = (heading: string) => chat.messages.filter({ hasText: heading }).first();

async function open(user, event: string) {
  await chat.switchUser(user);
  await chat.press("Enter", post("🏁 Weekly · Round 1"));
  await chat.pick("Pick an event…", [new RegExp(`^${event}`)]);
}

it("three users take part in a contest, from its start to its podiums and across a restart", async () => {
  await chat.switchUser("Admin");
  await chat.send("/contest-admin start events:2x2, FMC duration:7d repeat:True title:Weekly");
  expect(await chat.text(post("🏁 Weekly · Round 1"))).toMatch(/2x2x2.*Fewest Moves.*Closes \w+day.*in 7 days/s);
  await chat.screenshot("contest-announcement");

  await open("User 1", "2x2x2");
  await chat.screenshot("contest-scrambles");
  await chat.press("Enter results");
  await chat.screenshot("contest-form");
  await chat.fillForm({ "Your 5 times": "4,50\n6.34+\n(3.10)\nDNF(2.00)\n4.05" });
  expect(await chat.text()).toMatch(/Average 4\.96.*Place: 1 of 1.*Server record/s);
  await chat.screenshot("contest-entered");

  await chat.switchUser("User 2");
  await chat.send("/contest enter event:222 results:312 298 305 410 277");
  await chat.screenshot("contest-question");
  await chat.press(/^1\. /);
  expect(await chat.text()).toMatch(/Average 3\.05.*Place: 1 of 2/s);

  await open("User 3", "3x3x3 Fewest Moves");
  await chat.screenshot("contest-hour");
  await chat.press("Show the scramble and start my hour");
  const { state } = await turnCube({ moves: /R' U' F .* R' U' F/.exec(await chat.text())[0] });
  const { solution } = await solveCube({ state });
  await chat.press("Enter solution");
  await chat.fillForm({ "Your solution": "R U R'" });
  await chat.screenshot("contest-refused");
  await chat.press("Edit and try again");
  await chat.fillForm({ "Your solution": solution });
  expect(await chat.text()).toMatch(/It solves the scramble.*sealed/s);

  await chat.botButton.click();
  await chat.settled();
  await chat.switchUser("Admin");
  await chat.send("/contest-admin correct member:@User 1 event:222 results:5. 4.05+2 reason:A turn was left");
  await chat.send("/contest-admin close");
  await post("🏁 Weekly · Round 2").waitFor();
  const podiums = post("Results of Weekly");
  expect(await chat.text(podiums)).toMatch(/🥇 3\.05 User 2\s+🥈 5\.63 User 1.*🥇 \d+ User 3/s);

  await chat.switchUser("User 1");
  await podiums.scrollIntoViewIfNeeded();
  await chat.screenshot("contest-podiums");
  await chat.press("Solutions", podiums);
  await chat.screenshot("contest-solutions");
  await chat.pick("Step through or play a solution…", [/User 3/]);
  expect(await chat.text()).toContain(solution);
  await chat.press("Step through");
  expect(await chat.text()).toContain("moves to go");
  await chat.send("/contest standings event:222 round:1");
  await chat.screenshot("contest-standings");
  await chat.press("Corrections");
  expect(await chat.text()).toContain("Reason: A turn was left");
  await chat.send("/contest records event:222");
  await chat.screenshot("contest-bests");
});
