import { mapValue } from "../../base/problem.ts";
import type { Feature } from "../../print/feature.ts";
import { withTickets } from "./journey.ts";
import { leavesSex, passengerSubjects } from "./source.ts";

export const passengers: Feature = {
  sources: {
    passengers: {
      subjects: passengerSubjects,
      usesGame: true,
      savedKey: "passengers",
      subjectsFrom: (job, earlier) => mapValue(leavesSex(job), () => withTickets(job, earlier)),
    },
  },
};
