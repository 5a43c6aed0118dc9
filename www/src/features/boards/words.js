// The words of My boards.
import { addWords } from "../../core/words/index.js";

export const en = {
  "boards.delete": "Delete {name}",
  "boards.about": "These are kept in this browser only. Safari clears a site's data after seven days without a visit, so download a backup of what you want to keep.",
  "boards.name": "Name",
  "boards.rename": "Rename {name}",
  "boards.deleted": "Deleted: {name}",
  "boards.undelete": "Undo deleting {name}",
  "boards.undeleted": "Brought back: {name}",
  "backup.save": "Back up",
  "backup.restore": "Restore",
  "backup.restored": "Added {added|board|boards} from the backup.",
  "backup.restored_more": "Added from the backup: {added|board|boards}, {packs|pack|packs}, {wins|win|wins} and {lessons|lesson|lessons}.",
  "backup.present": "Every board of the backup is already here.",
  "backup.restored_partly": "Added {added|board|boards} from the backup. Already here: {present}. Unreadable: {damaged}. No room for: {refused}.",
};

export const { t, phrase } = addWords(en, (language) => import(`./words.${language}.js`));
