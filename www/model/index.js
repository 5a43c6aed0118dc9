// Puts the model together. It has no DOM in it: the browser's part is handed in, so Node can stand in.
import { Address } from "./address.js";
import { Checker } from "./checker.js";
import { Importer } from "./importer.js";
import { Library } from "./library.js";
import { Maker } from "./maker.js";
import { Notices } from "./notices.js";
import { Catalogue } from "./packs/catalogue.js";
import { PackDraft } from "./packs/draft.js";
import { PackPlayer } from "./packs/player.js";
import { together } from "./removers.js";
import { Sharing } from "./sharing.js";
import { Keeper } from "./storage/keeper.js";
import { Records } from "./storage/records.js";
import { Shelf } from "./storage/shelf.js";
import { Visits } from "./storage/visits.js";
import { Workspace } from "./workspace.js";

/** @import { Engine } from "../engine/index.js" */
/** @import { AddressBar } from "./address.js" */
/** @import { BoardDocument } from "./document.js" */
/** @import { StorageLike } from "./storage/records.js" */
/** @typedef {ReturnType<typeof startModel>} Model */
/**
 * @typedef {object} Host
 * @property {Engine} engine
 * @property {() => StorageLike} storage
 * @property {AddressBar} addressBar
 * @property {string} page the address that links lead to
 * @property {() => void} [onSaved] called after a board has been saved
 */

/** @param {Host} host */
export function startModel({ engine, storage, addressBar, page, onSaved = () => {} }) {
  const notices = new Notices();
  const shelf = new Shelf(new Records(storage, () => notices.tell(["storage.corrupt"])));
  const catalogue = new Catalogue({ shelf, engine });
  const keeper = new Keeper({ shelf, engine, notices, catalogue }, onSaved);
  const workspace = new Workspace({ engine, shelf, keeper, visits: new Visits(shelf, notices) }, addressBar.read());
  const services = { engine, notices, shelf, keeper, catalogue, workspace };
  const packs = new PackPlayer({ ...services, page });
  const address = new Address(addressBar, { ...services, packs });
  const library = new Library(services);
  address.open();
  return {
    engine,
    notices,
    shelf,
    keeper,
    workspace,
    address,
    library,
    packs,
    packDraft: new PackDraft({ shelf, library, engine, notices }),
    importer: new Importer({ workspace, engine, library, packs }),
    checker: new Checker(services),
    maker: new Maker(services),
    /** @param {BoardDocument} doc */
    share: (doc) => new Sharing(doc, engine, page),
    stop: together(address.follow(), workspace.follow()),
  };
}
