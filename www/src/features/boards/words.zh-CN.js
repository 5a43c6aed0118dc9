/** @type {Record<keyof typeof import("./words.js").en, string>} */
export const translation = {
  "boards.delete": "删除 {name}",
  "boards.about": "这些棋盘只保存在这个浏览器里。七天没有访问，Safari 就会清除网站的数据，想留下的请下载备份。",
  "boards.name": "名称",
  "boards.rename": "重命名 {name}",
  "boards.deleted": "已删除：{name}",
  "boards.undelete": "撤销删除 {name}",
  "boards.undeleted": "已恢复：{name}",
  "backup.save": "下载备份",
  "backup.restore": "从备份恢复",
  "backup.restored": "已从备份添加 {added} 个棋盘。",
  "backup.restored_more": "已从备份添加：{added} 个棋盘、{packs} 个关卡包、{wins} 条获胜记录和 {lessons} 节课的进度。",
  "backup.present": "备份里的棋盘都已存在。",
  "backup.restored_partly": "已从备份添加 {added} 个棋盘。已经存在 {present} 个，无法读取 {damaged} 个，空间不足 {refused} 个。",
};
