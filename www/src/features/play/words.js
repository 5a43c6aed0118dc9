// The words of Play.
import { addWords } from "../../core/words/index.js";

export const en = {
  "board.play": "Board. Arrow keys make a move.",
  "label.cut": "{text}… (the rest is in Details)",
  "game.how": "Swipe, tap the way to go, or use the arrows.",
  "game.how.diagonals": "Swipe, tap the way to go, or use the arrows and Q, E, Z, C.",
  "game.won.curling": "Won in {count|throw|throws}!",
  "game.won.maze": "Won in {count|move|moves}!",
  "game.won.priced": "Won! Cost {cost}",
  "game.on_par.priced": "That is par. No route is cheaper.",
  "game.on_par": "That is par. It cannot be done in fewer.",
  "game.over_par": "Par is {par}. Can you match it?",
  "game.off_board": "Off the board",
  "game.out_of_throws": "No throws left",
  "game.lost_since": "Since throw {since}, there has been no way to win.",
  "game.never": "This board cannot be won.",
  "game.hint.curling": "Best throw: {direction}. From here it takes {remaining|throw|throws}.",
  "game.hint.maze": "Go {direction}. From here it takes {remaining|move|moves}.",
  "game.hint.priced": "Go {direction}. From here the cheapest route costs {cost}.",
  "game.no_hint": "This position is too hard for a quick hint.",
  "game.go_back_to": "Go back to before throw {since}",
  "game.left": "{count} left",
  "game.go_back": "Go back",
  "game.another": "New puzzle",
  "game.levels": "Choose a level",
  "game.random": "Random puzzle",
  "game.rules": "Rules",
  "game.pad": "Directions",
  "game.no_moves": "Your moves will be listed here. Pick one to go back to it.",
};

export const { t } = addWords(en, (language) => import(`./words.${language}.js`));
