// Where each message can stand, and what can stand beside it. Messages are named by patterns of their keys.

/** The messages that fill each placeholder, or else its longest text. */
export const FILLINGS = {
  name: /^(name\.(friend|player|black|white)|level\.(easy|medium|hard|expert|classic)|creature\.)/,
  mark: /^name\.(black|white)/,
  line: /^line\./,
  threat: /^threat\./,
  result: /^result\./,
  deed: /^deed\./,
  cause: /^(cause\.|import\.(unreadable|too-large|other-kind|newer|cut-short|damaged))/,
  what: /^threats\.(one|several|open|four)/,
  x: /^name\.(black|white)/,
  o: /^name\.(black|white)/,
  list: /^opened\.(more-games|variations|comments|names)/,
  idea: /^idea\./,
  cell: "m18",
  reply: "m18",
  first: "m18",
  second: "m18",
  last: "m18",
  size: "19×19",
  key: "resigned",
  text: "m".repeat(21),
};

const BACK = "button.back";
const TURN = /^status\.(your-turn|to-move)/;
const RESULT = /^status\.(you-win|wins|draw$)/;
const LEGEND = "legend\\.(sums|priorities|outcomes)";
const IN_PLAY = new RegExp(`^(hint\\.|${LEGEND}|status\\.(perfect|put-aside|dead|three-draws))`);
const ABOUT_THE_RELAY = /^match\.(no-relay|unreachable|busy|daily-limit|refused)/;
const REMARK = "you-took-back|friend-took-back|too-late|own-answer-lost|their-answer-lost|own-link|old-link";

const SHOWING = { headlines: /^showing\.(step|end)/, tone: "showing", help: [/^(hint\.deed$|showing\.(help|likely|meets))/], buttons: [["button.done"]] };

const EXERCISE = [
  { headlines: /^status\.not-loaded/, help: [/^status\.check-connection/], buttons: [["button.try-again"]] },
  { headlines: /^puzzle\.moves-left/, help: [/^puzzle\.in-doubt/], buttons: [["button.try-again"]] },
  { headlines: /^puzzle\.(wrong|slower)/, help: [/^puzzle\.(fills|loses|too-slow|one-more)/], buttons: [["button.try-again"], ["button.try-again", "button.show-why"]] },
];

/** Each kind of status: every headline, with every line of help, with every set of buttons. */
export const STATUSES = [
  { headlines: TURN, help: [IN_PLAY], buttons: [[], [BACK], ["button.show-me"], ["button.show-me", BACK]] },
  { headlines: TURN, help: [/^hint\.(draws|strongest)/, /^hint\.(builds|hinders|has-room)/], buttons: [[], [BACK]] },
  { headlines: TURN, help: [/^threats\.theirs/, /^threats\.(yours|none)/], buttons: [[], [BACK]] },
  { headlines: TURN, help: [/^status\.aiming/], buttons: [["button.place"]] },
  { headlines: /^status\.(your-turn|to-move|thinking)/, help: [/^(status\.dead|hint\.(seeking|draws|strongest))/], buttons: [["button.call-draw"], ["button.call-draw", BACK]] },
  { headlines: /^status\.(thinking|waiting)/, help: [new RegExp(`^(hint\\.seeking|${LEGEND}|status\\.(perfect|put-aside))`)], buttons: [[], ["button.continue"], ["button.continue", BACK]] },
  { headlines: /^status\.(your-turn|to-move|thinking|draw$)/, help: [/^status\.next$/, /^status\.three-draws/], buttons: [["games.four"], ["games.four", BACK]] },
  { headlines: RESULT, tone: "result", help: [/^status\.next$/, new RegExp(`^(status\\.(next-soon|see-why|put-aside)|${LEGEND})`)], buttons: [[], [BACK]] },
  { headlines: /^status\.(your-turn|to-move|you-win|wins)/, help: [/^foul\./], buttons: [[], [BACK]] },
  { headlines: /^status\.to-move/, help: [/^set-up\.(help|over)/], buttons: [["button.other-side"]] },
  SHOWING,
  { headlines: TURN, help: [/^match\.(host|guest)/, ABOUT_THE_RELAY], buttons: [[]] },
  { headlines: RESULT, tone: "result", help: [/^match\.(you|friend)-resigned/, /^match\.next-begun/, ABOUT_THE_RELAY], buttons: [[]] },
  { headlines: /^status\.(your-turn|to-move|you-win|wins|draw$)/, help: [new RegExp(`${ABOUT_THE_RELAY.source}|^match\\.(may-be-lost|${REMARK})`)], buttons: [["button.send-move"], ["button.remind"]] },
  { headlines: TURN, help: [/^match\.resign-question/], buttons: [["button.really-resign", "button.play-on"]] },
  { headlines: RESULT, tone: "result", help: [/^status\.next$/, /^lesson\.offer/], buttons: [["games.lessons"]] },
  { headlines: /^puzzle\.(task|defend|safe-move|unchecked|solved)/, help: [/^puzzle\.(side|others-lose|right|idea|try|day-|all-solved)/], buttons: [[], ["button.send-result"], ["button.try-again"], ["games.four"]] },
  ...EXERCISE,
];

export const LESSON_STATUSES = [SHOWING, ...EXERCISE, { headlines: /^puzzle\.solved/, help: [/^lesson\.finished/], buttons: [[]] }];

const MOMENT = { tone: "moment", aside: "moment.one-of", buttons: [[], ["button.show-me"]] };
const CAUSE = /^moment\.(missed|passed-over|left|allowed)/;
const OUTLOOK = /^(review\.(your-chances|chances|your-win|win$)|practice\.(wins|draws))/;

export const REVIEW_STATUSES = [
  SHOWING,
  { headlines: /^review\.(start|step|trial)/, help: [new RegExp(`^(review\\.(faultless|found-nothing)|moment\\.gone)|${OUTLOOK.source}`)], buttons: [[], ["button.show-me"], ["button.try-again"]] },
  { headlines: /^review\.step/, help: [/^opened\.board/, /^opened\.left-out/, /^opened\.no-/], buttons: [[]] },
  { ...MOMENT, headlines: /^moment\.turned/, help: [/^moment\.(yours-fell|fell|decided|win-to|draw-to)/, CAUSE] },
  { ...MOMENT, headlines: /^moment\.turned/, help: [/^moment\.already-hard/, /^moment\.(yours-fell|fell)/, /^moment\.(left|allowed)/], buttons: [[]] },
  { ...MOMENT, headlines: /^moment\.(gradual|uphill)/, help: [/^moment\.already-hard/, /^moment\.no-one-move/, /^moment\.largest-fall/], buttons: [[]] },
  { ...MOMENT, headlines: /^moment\.(slip|uphill)/, help: [new RegExp(`${CAUSE.source}|^moment\\.lost-already`)] },
  { ...MOMENT, headlines: /^moment\.(turned|slip)/, help: [/^moment\.(already-hard|yours-fell|fell|decided|win-to|draw-to)/, /^moment\.(missed|left)/], buttons: [["button.lesson"], ["button.lesson", "button.show-me"]] },
  { ...MOMENT, headlines: /^moment\.good/, help: [/^moment\.(won|began-win|only-move)/, /^hint\.deed$/] },
  { headlines: /^(button\.find-better|puzzle\.solved)/, help: [OUTLOOK], buttons: [[]] },
  { headlines: /^puzzle\.wrong/, help: [/^practice\.answered/, OUTLOOK], buttons: [["button.try-again", "button.show-why"]] },
];

const tools = (names) => names.split(" ").map((name) => `button.${name}`);

/** The fullest toolbars, and whether each is raised. */
export const TOOLBARS = [
  [tools("undo redo hint review new-game share"), false],
  [tools("undo hint review new-game share"), false],
  [tools("undo redo review new-game share"), true],
  [tools("back undo analyse play-from-here"), true],
  [tools("back take-back resign share"), false],
  [tools("back review new-game share"), true],
  [tools("back hint show-me next-puzzle share"), false],
  [tools("back show-me next-puzzle share"), true],
];

export const LESSON_TOOLBARS = [
  [tools("hint show-me"), false],
  [tools("next-task"), true],
  [tools("practise next-lesson"), true],
];

export const REVIEW_TOOLBARS = [
  [tools("previous-move next-move find-better next-moment"), true],
  [tools("previous-move next-move back-to-game"), false],
  [tools("back-to-game show-me next-moment"), false],
];

/** What is spoken but never shown, stands only in the tab's title, or is drawn to fit a cell. */
export const UNSEEN =
  /^(board\.|graph\.|status\.(played|new-game)|card\.(score|opponents$|beaten)|match\.(title|waiting|qr-code)|puzzle\.entry-|share\.(link|moves)|legend\.(win|draw|loss)|start\.update$|button\.(delete|step-|pause|play$)|set-up\.brush|moment\.(name|move$))/;
