// The words of the table of orders.
import { addWords } from "../../core/words/index.js";

export const en = {
  "orders.range": "Backtracking takes {least} to {most} moves, by its order of directions.",
  "orders.same": "Backtracking takes {least|move|moves} in every order of directions.",
  "orders.none": "The shortest route has {shortest}, and no order finds it.",
  "orders.some": "The shortest route has {shortest}, and {hits|order finds|orders find} one that short.",
  "orders.shortest": "Shortest, by breadth-first search",
  "orders.entry": "{name}: {count|move|moves}",
  "orders.how": "Choose one to watch its search.",
  "orders.no_route": "This maze has no route, in any order of directions.",
  "orders.not_costs": "This table counts moves, whatever they cost.",
};

export const { t } = addWords(en, (language) => import(`./words.${language}.js`));
