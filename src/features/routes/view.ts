// A route as players see it. Its keepers' wants are the GM's, and are left out.
import type { Money } from "../../content/values/money.ts";
import { rounded } from "../../typeset/frame/units.ts";
import { formatTime } from "./clock.ts";
import type { Route, Stop } from "./route.ts";
import { dayOf, fareTo, type StopPlace, timetableOf } from "./timetable.ts";

export interface StopView extends Pick<Stop, "name" | "mile" | "estimate" | "tags" | "about" | "keeper"> {
  readonly place: StopPlace | null;
  readonly time: string;
  /** When the coach goes on, where it lies over for the night. */
  readonly leaves: string | null;
  readonly day: string;
  readonly "new-day": boolean;
  readonly fare: Money;
}

export interface RouteView extends Omit<Route, "stops"> {
  readonly from: string;
  readonly to: string;
  readonly miles: number;
  readonly stops: readonly StopView[];
}

/** `dayName` names a day of the journey, counting from 0. */
export function viewRoute(route: Route, dayName = (day: number): string => `Day ${day + 1}`): RouteView {
  const stops = timetableOf(route).map(({ stop, place, arrives, leaves }, index, all): StopView => {
    const { name, mile, estimate, tags, about, keeper } = stop;
    return {
      ...{ name, mile, estimate, tags, about, keeper, place },
      time: formatTime(arrives),
      leaves: place === "night" ? formatTime(leaves) : null,
      day: dayName(dayOf(arrives)),
      "new-day": index === 0 || dayOf(arrives) !== dayOf(all[index - 1]?.arrives ?? 0),
      fare: fareTo(route, stop),
    };
  });
  const [first, last] = [stops[0], stops.at(-1)] as [StopView, StopView];
  return { ...route, from: first.name, to: last.name, miles: rounded(last.mile - first.mile, 1), stops };
}
