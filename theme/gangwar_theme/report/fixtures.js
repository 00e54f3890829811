// The games that the Arbitrator has planned, and who is away.

import { h } from "preact";
import { button, row } from "./controls.js";
import { owner, today } from "./drafts.js";
import { gangName } from "./heading.js";

const MOST_SHOWN = 6;

/**
 * What a fixture fills in of a battle's heading: its scenario and stake.
 * @type {(setup: Setup, gangs: string[], date: string | null) => Record<string, string>}
 */
export function plannedHeading(setup, gangs, date) {
  const planned = setup.fixtures.find((one) => one.date === date && `${one.gangs}` === `${gangs}`);
  return { date: today(), ...planned?.heading };
}

/** The first screen's list. Of one day's games, this phone's gang's come first. */
export function diary(/** @type {Setup} */ setup) {
  const mine = (/** @type {Fixture} */ one) => Number(one.gangs.includes(owner.get() ?? ""));
  const ahead = setup.fixtures.filter(({ date }) => date >= today());
  const games = ahead
    .sort((one, other) => one.date.localeCompare(other.date) || mine(other) - mine(one))
    .slice(0, MOST_SHOWN)
    .map(({ date, when, gangs, heading }) => {
      const details = [date === today() ? "Today" : when, ...Object.values(heading)];
      return button(
        [gangs.map((id) => gangName(setup, id)).join(" v "), h("small", {}, details.join(" · "))],
        () => location.assign(`#${new URLSearchParams({ play: `${gangs}`, on: date })}`),
        { class: "offer" },
      );
    });
  const away = setup.away
    .filter(({ until }) => until >= today())
    .map(({ gang, when }) => `${gangName(setup, gang)}: away until ${when}.`);
  return (
    games.length + away.length > 0 &&
    h(
      "section",
      {},
      h("h2", {}, "Fixtures"),
      row(games),
      away.length > 0 && h("p", { class: "aside" }, away.join(" ")),
    )
  );
}
