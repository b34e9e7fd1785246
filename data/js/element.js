// tictactable: <tic-tac-toe>, for bundlers.
// Built from service/js/element/element.js by `make js`.
var actionOf=move=>move.action??move.index,isSlide=move=>actionOf(move)!==move.index,positionOf=({board,turn,order})=>({
board,turn,order}),GameRecord=class _GameRecord{#oracle;answers;moves;takenBack;constructor(oracle=null,answers=[],moves=[],takenBack=null){
[this.#oracle,this.answers,this.moves,this.takenBack]=[oracle,answers,moves,takenBack]}static async replay(oracle,start,written){
let moves=oracle.read(written),whole=moves.length?[{...start,...written}]:[],answers=await oracle.ask(...whole,{...start,
turn:start.turn||moves[0]?.player}),record=new _GameRecord(oracle,answers.slice(-1));for(let done=0;done<moves.length;done+=
oracle.stride)record=await record.after(...moves.slice(done,done+oracle.stride).map(({action})=>action));return record}get answer(){
return this.answers.at(-1)??null}get occurrences(){let key=answer=>JSON.stringify(positionOf(answer)),now=key(this.answer);
return this.answers.filter(answer=>key(answer)===now).length}checkLevel(level){this.#oracle.checkLevel(level)}async after(...actions){
let questions=actions.map((_,n)=>({...positionOf(this.answer),moves:actions.slice(0,n+1)})),answers=await this.#oracle.ask(
...questions),before=[this.answer,...answers],moves=actions.map((action,n)=>before[n].moves.find(move=>actionOf(move)===
action));return new _GameRecord(this.#oracle,[...this.answers,...answers],[...this.moves,...moves])}async afterComputer(level){
let[{move}]=await this.#oracle.ask({...positionOf(this.answer),level});return this.after(actionOf(move))}upTo(count){return new _GameRecord(
this.#oracle,this.answers.slice(0,count+1),this.moves.slice(0,count),this.moves[count])}};function moveTo({moves},chosen,index){return moves.find(move=>move.index===index&&(!isSlide(move)||move.source===chosen))}
function slideFrom({moves},index){return moves.find(move=>isSlide(move)&&move.source===index)}function isBlocked(answer,index){
return answer.moves.some(isSlide)&&answer.board[index]===answer.turn&&!slideFrom(answer,index)}function fadingCell({moves}){
return moves.find(move=>!isSlide(move))?.source??null}import*as classicEngine from"./engine.js";var IMPORTS={"3x3-misere":()=>import("./engine-3x3-misere.js"),"3x3-vanishing":()=>import("./engine-3x3-vanishing.js"),"\
3x3-sliding":()=>import("./engine-3x3-sliding.js"),"3x3-flying":()=>import("./engine-3x3-flying.js")};async function importEngine(game){
return IMPORTS[game]?.()??null}var TIMEOUT_MS=1e4,LONGEST_URL=4e3,SERVICE_CODES=["bad_parameter","bad_board","impossible_board","bad_move","too_large",
"no_table","bad_table","not_found","method_not_allowed","internal_error"],codedError=(code,message)=>Object.assign(new Error(
message),{code}),isAnswer=reply=>typeof reply?.board=="string"&&Array.isArray(reply.moves),isRefusal=reply=>SERVICE_CODES.
includes(reply?.error?.code)&&typeof reply.error.message=="string";async function askService(given,game,questions,lacksEngine){
let server=given||null,needs=`${game} needs ${lacksEngine?"its engine file from a web server, or else ":""}the service`;
if(!server)throw codedError("unreachable",`${needs}. Set the server attribute to its address.`);let replies=await fetchReplies(
server,game,questions).catch(()=>[]),refusal=replies.find(isRefusal);if(refusal)throw codedError(refusal.error.code,refusal.
error.message);if(replies.length===questions.length&&replies.every(isAnswer))return replies;throw codedError("unreachabl\
e",`${needs}, and ${server} did not answer.`)}function baseOf(server){return new URL(server.replace(/\/*$/,"/"),document.
baseURI)}async function fetchReplies(server,game,questions){let signal=AbortSignal.timeout(TIMEOUT_MS),url=new URL("move",
baseOf(server));for(let[name,value]of Object.entries({...questions[0],game}))url.searchParams.set(name,typeof value=="st\
ring"?value:JSON.stringify(value));if(questions.length===1&&url.href.length<=LONGEST_URL)return[await(await fetch(url,{signal})).
json()];let body=JSON.stringify({game,boards:questions}),reply=await(await fetch(new URL("analyze",url),{method:"POST",body,
signal})).json();return Array.isArray(reply.results)?reply.results:[reply]}var failuresByGame=new Map;async function loadEngine(game){let failures=failuresByGame.get(game)??0,timer,deadline=new Promise(
(_,reject)=>{let error=codedError("unreachable",`The engine of ${game} did not load in time.`);timer=setTimeout(reject,TIMEOUT_MS,
error)}),engine=null;try{return engine=await Promise.race([importEngine(game,failures).catch(()=>null),deadline]),engine}finally{
clearTimeout(timer),engine||failuresByGame.set(game,failures+1)}}var MOVES_IN_A_REQUEST=250;function shapeOf(game){let[,rows,cols]=/^\s*(\d)[x\xd7](\d)(?!\d)/i.exec(game)??[null,3,3];return{
rows:Number(rows),cols:Number(cols)}}async function openOracle({game,server,first}){let name=engineName(game??""),engine=name===
"3x3"?classicEngine:name&&await loadEngine(name),{rows,cols}=shapeOf(game);return{async ask(...questions){let asked=questions.
map(question=>withoutBlanks({first,...question}));return engine?asked.map(({board,...options})=>engine.analyze(board,options)):
askService(server,game,asked,name!==null)},stride:engine?1:MOVES_IN_A_REQUEST,rule:engine?.rule,read:written=>classicEngine.readMoves(
{...written,game},rows,cols),checkLevel:level=>(engine??classicEngine).bestMove(null,{moves:[],level})}}function engineName(game){
let name=game.trim().toLowerCase().replace(/[_ ]/g,"-").replace("\xD7","x").replace(/-?k3/,"").replace(/-?mis[e\xe8]re$/,
"-misere");return name===""||name==="3x3"?"3x3":/^3x3-[a-z]+$/.test(name)?name:null}function withoutBlanks(question){let isBlank=value=>value==
null||value.length===0;return Object.fromEntries(Object.entries(question).filter(([,value])=>!isBlank(value)))}function blankAnswer(game){let{rows,cols}=shapeOf(game);return{game,board:".".repeat(rows*cols),line:[],moves:[]}}function cellsOf(answer,{
chosen,isOpen,isThinking,hints,highlight,lastCell}){let{cols}=shapeOf(answer.game);return[...answer.board].map((symbol,index)=>{
let[move,slide]=[moveTo(answer,chosen,index),slideFrom(answer,index)],hint=hints&&!isThinking?move??(chosen===null?slide:
null):null;return{index,row:Math.floor(index/cols),col:index%cols,mark:symbol==="."?null:symbol,hint,isEnabled:isOpen&&!!(move??
slide),is:{line:answer.line.includes(index),last:index===lastCell,fading:index===fadingCell(answer),movable:isOpen&&!!slide,
chosen:index===chosen,target:chosen!==null&&!!move,best:!!hint&&hint.outcome!=="loss"&&actionOf(hint)===answer.continuation[0],
highlight:highlight.includes(index)}}})}function listenTo(view,actions){let cells=view.board.children,indexOf=event=>[...cells].indexOf(event.target.closest("bu\
tton"));view.board.addEventListener("click",event=>{let index=indexOf(event);index<0||(event.isTrusted&&cells[index].focus(
{preventScroll:!0}),actions.pick(index))}),view.board.addEventListener("focusin",event=>{for(let cell of cells)cell.tabIndex=
cell===event.target?0:-1}),view.board.addEventListener("keydown",event=>{let index=indexOf(event),step=stepFor(event.key,
index%view.cols,view.cols);step===void 0||event.altKey||event.metaKey||(event.preventDefault(),cells[index+step]?.focus())}),
view.frame.addEventListener("keydown",event=>{event.key!=="Escape"||!actions.cancel()||(event.preventDefault(),event.stopPropagation())});
for(let[name,button]of Object.entries(view.buttons))button.addEventListener("click",()=>button.getAttribute("aria-disabl\
ed")==="false"&&actions[name]())}function stepFor(key,col,cols){return{ArrowLeft:col>0?-1:0,ArrowRight:col<cols-1?1:0,ArrowUp:-cols,
ArrowDown:cols,Home:-col,End:cols-1-col}[key]}var PALETTES={light:{background:"#fff",cell:"#f0eee9",text:"#1f2328",x:"#1d5fd0",o:"#c2410c",win:"#116b37",loss:"#b3202c",
highlight:"#8a3ffc"},dark:{background:"#1b1e24",cell:"#2a2f38",text:"#eceef1",x:"#7db1ff",o:"#ffa36b",win:"#6fdb9b",loss:"\
#ff9097",highlight:"#c9a7ff"}};var COLOURS=Object.keys(PALETTES.light).map(name=>`--_${name}: var(--ttt-${name}, light-dark(${PALETTES.light[name]}, ${PALETTES.
dark[name]}));`).join(" "),STYLE=`
:host { display: inline-block; width: 20rem; max-width: 100%; vertical-align: top; }
[part] { ${COLOURS} }
:host([hidden]), [hidden] { display: none !important; }
* { box-sizing: border-box; }
.frame { container-type: inline-size; direction: ltr; padding: .75rem; font-family: var(--ttt-font, system-ui, sans-seri\
f);
  --_focus: var(--_text); color: var(--_text); background: var(--_background);
  border-radius: calc(var(--ttt-radius, .75rem) * 1.6); }
.board { display: grid; grid-template-columns: repeat(var(--_cols), minmax(0, 1fr)); gap: var(--ttt-gap, .5rem); }
.board.lined { --_gap: var(--ttt-gap, 8cqw); position: relative; gap: var(--_gap); }
.board.lined::before { content: ""; position: absolute; inset: calc((100% - 2 * var(--_gap)) / 6 - 1.5px);
  --_stripe: transparent calc(50% - 1.5px), currentColor 0 calc(50% + 1.5px), transparent 0;
  border: 3px solid; opacity: .55;
  background: linear-gradient(var(--_stripe)), linear-gradient(90deg, var(--_stripe)),
    linear-gradient(45deg, var(--_stripe)), linear-gradient(135deg, var(--_stripe)); }
button { font: inherit; color: inherit; cursor: pointer; touch-action: manipulation; border: 1px solid transparent;
  background: var(--_cell); border-radius: var(--ttt-radius, .75rem); }
button[aria-disabled=true] { cursor: default; }
button:focus-visible { outline: 3px solid var(--_focus); outline-offset: 1px; }
@media (hover: hover) { button[aria-disabled=false]:hover { border-color: var(--_text); } }
.board button { position: relative; aspect-ratio: 1; padding: 0; min-width: 0; overflow: hidden; line-height: 1.25;
  font-size: calc(15cqw / var(--_cols)); }
svg { position: absolute; inset: 20%; width: 60%; height: 60%; fill: none; stroke: currentColor;
  stroke-width: 1.5; stroke-linecap: round; animation: land .18s ease-out; }
b { display: block; font-size: 1.15em; }
small { font-size: .85em; }
.number::before { content: attr(data-number); }
.number { position: absolute; top: 6%; left: 9%; font-size: .8em; opacity: .7; color: var(--_text); }
[part~=x] { color: var(--_x); }
[part~=o] { color: var(--_o); }
[part~=win] { color: var(--_win); }
[part~=loss] { color: var(--_loss); }
.board [part~=best] { border: 2px dashed currentColor; }
[part~=last]::after { content: ""; position: absolute; inset: auto 35% 7%; border-top: 4px solid; border-radius: 2px; }
[part~=fading] svg { opacity: .35; }
.board [part~=chosen] { border: 3px solid currentColor;
  background: color-mix(in srgb, currentColor 16%, var(--_cell)); }
.board [part~=target]:not([part~=best]) { border: 2px dotted currentColor; }
.dot { position: absolute; inset: 42%; border-radius: 50%; background: currentColor; opacity: .55; }
.badge { position: absolute; inset: auto 0 3%; font-size: .8em; font-weight: 600; }
.badge[part~=draw] { color: var(--_text); }
.board [part~=line] { border: 4px solid currentColor;
  background: color-mix(in srgb, currentColor 16%, var(--_cell)); }
.board [part~=highlight] { box-shadow: inset 0 0 0 3px var(--_highlight);
  background: color-mix(in srgb, var(--_highlight) 12%, var(--_cell)); }
.board[aria-busy=true] { opacity: .6; }
.board[aria-busy=true] button { cursor: progress; }
p { display: grid; place-content: center; min-height: 3em; margin: .5rem 0 0; text-align: center; overflow-wrap: anywher\
e; }
.controls { display: flex; flex-wrap: wrap; gap: .5rem; justify-content: center; margin-top: .25rem; }
.controls button { min-height: 2.75rem; padding: 0 min(1rem, 5cqw); }
.controls [aria-disabled=true] { opacity: .5; }
@keyframes land { from { transform: scale(.6); opacity: 0; } }
@media (prefers-reduced-motion: reduce) { svg { animation: none; } }
`;var OCCURRENCES_WORTH_A_WORD=3,verdictOf=({outcome})=>({win:"Wins",draw:"Draws",loss:"Loses"})[outcome];function lengthOf({
outcome,plies}){let count=Math.ceil(plies/2);return outcome==="draw"?"":`in ${count} ${count===1?"move":"moves"}`}function cellLabel({
index,row,col,mark,hint,is}){let outlook=hint&&`${verdictOf(hint).toLowerCase()} ${lengthOf(hint)}`.trim();return[`Squar\
e ${index+1}, row ${row+1}, column ${col+1}: ${mark??"empty"}`,is.line&&"in the line",is.highlight&&"highlighted",is.fading&&
"goes next",is.movable&&"can move",is.target&&"move here",outlook,is.best&&"best"].filter(Boolean).join(", ")}function statusText(record,situation){
return situation.isWaiting?"Waiting for the service\u2026":record.answer?situation.blocked!==null?blockedText(record.answer,
situation.blocked):situation.chosen!==null?chosenText(record.answer,situation.chosen):[pastText(record),turnText(record.
answer,situation),repetitionText(record,situation)].filter(Boolean).join(" "):"Loading\u2026"}function blockedText({turn},blocked){
return`The ${turn} on square ${blocked+1} is blocked: no line leads from it to an empty square. Choose another mark.`}function chosenText({
moves},chosen){let squares=moves.filter(({source})=>source===chosen).map(({index})=>index+1),list=new Intl.ListFormat("e\
n-GB",{type:"disjunction"}).format(squares.sort().map(String));return`Move square ${chosen+1} to ${list}. To cancel, cho\
ose it again or press Escape.`}function pastText({answer,answers,moves,takenBack}){if(takenBack)return`Took back ${answer.
turn}'s move to square ${takenBack.index+1}.`;if(!moves.length)return answer.game.endsWith("misere")?"Making a line lose\
s.":"";let[move,player]=[moves.at(-1),answers.at(-2).turn],{index,source=null}=move;return isSlide(move)?`${player} move\
d from square ${source+1} to ${index+1}.`:`${player} played square ${index+1}${source===null?"":`, and left square ${source+
1}`}.`}function turnText(answer,{human,isThinking,isOpen,isDisabled}){let{turn,winner,moves}=answer;if(winner)return`${winner===
human?`You win as ${winner}!`:`${winner} wins.`} ${endingText(answer)}`;if(!turn)return"It is a draw.";if(isThinking)return`${turn}\
 is thinking\u2026`;let whose=turn===human&&!isDisabled?`Your turn, as ${turn}.`:`${turn} to move.`,fading=fadingCell(answer);
return fading!==null?`${whose} The ${turn} on square ${fading+1} goes next.`:isOpen&&moves.some(isSlide)?`${whose} Choos\
e a mark to move.`:whose}function endingText({board,winner,line}){let loser=winner==="X"?"O":"X";if(!line.length)return`${loser}\
 has no mark that can move.`;let squares=line.map(cell=>cell+1).join(", ");return board[line[0]]===winner?`The winning l\
ine is ${squares}.`:`${loser} made the line ${squares}, and a line loses.`}function repetitionText({occurrences},{isDisabled}){
return occurrences<OCCURRENCES_WORTH_A_WORD?"":`This position has come up ${occurrences} times.${isDisabled?"":" Play on\
, or start a new game."}`}var SHAPES={X:"M1 1 9 9M9 1 1 9",O:"M5 .8a4.2 4.2 0 1 0 0 8.4 4.2 4.2 0 1 0 0-8.4"};function make(tag,attributes,...children){
let node=["svg","path"].includes(tag)?document.createElementNS("http://www.w3.org/2000/svg",tag):document.createElement(
tag);for(let[name,value]of Object.entries(attributes))node.setAttribute(name,value);return node.append(...children),node}
var makeButton=(name,text)=>make("button",{type:"button",part:`button ${name}`,"aria-disabled":!1},text),View=class{cols=0;board=make(
"div",{class:"board",part:"board",role:"group","aria-label":"Tic-tac-toe board"});buttons={reset:makeButton("reset","New\
 game"),undo:makeButton("undo","Undo"),retry:makeButton("retry","Try again")};#status=make("p",{part:"status",role:"stat\
us","aria-live":"polite"});#root;#sheet;constructor(root){let controls=make("div",{class:"controls",part:"controls"},...Object.
values(this.buttons));this.frame=make("div",{class:"frame",part:"frame",lang:"en"},this.board,this.#status,controls),this.#root=
root,root.append(this.frame)}adoptStyle(){let{defaultView}=this.#root.ownerDocument;if(!defaultView||!this.#root.adoptedStyleSheets)
return;let sheet=new defaultView.CSSStyleSheet;sheet.replaceSync(STYLE),this.#root.adoptedStyleSheets=[sheet,...this.#root.
adoptedStyleSheets.filter(each=>each!==this.#sheet)],this.#sheet=sheet}draw({cells,hasLines,status,can,showsRetry,isWaiting}){
if(this.board.classList.toggle("lined",hasLines),this.cols=(cells.at(-1)?.col??0)+1,this.board.style.setProperty("--_col\
s",this.cols),this.board.children.length!==cells.length){let makeCell=({index})=>make("button",{type:"button",tabindex:index?
-1:0},make("span",{}));this.board.replaceChildren(...cells.map(makeCell))}for(let cell of cells)drawCell(this.board.children[cell.
index],cell);this.board.setAttribute("aria-busy",isWaiting);for(let[name,button]of Object.entries(this.buttons))button.setAttribute(
"aria-disabled",!can[name]);!showsRetry&&this.#root.activeElement===this.buttons.retry&&this.board.querySelector("[tabin\
dex='0']")?.focus({preventScroll:!0}),this.buttons.retry.hidden=!showsRetry,this.#status.textContent!==status&&(this.#status.
textContent=status)}};function drawCell(node,cell){let{mark,hint,is}=cell,states=Object.keys(is).filter(name=>is[name]),
kind=mark?[mark.toLowerCase()]:["empty",hint?.outcome];node.setAttribute("part",["cell",...kind,...states].filter(Boolean).
join(" ")),node.setAttribute("aria-label",cellLabel(cell)),node.setAttribute("aria-disabled",!cell.isEnabled),is.movable?
node.setAttribute("aria-pressed",is.chosen):node.removeAttribute("aria-pressed"),drawOnce(node.firstChild,[mark,hint?.outcome,
hint?.plies,is.target],()=>{node.firstChild.replaceChildren(...notesOn(cell))}),drawOnce(node,[mark],()=>{node.querySelector(
"svg")?.remove(),mark&&node.append(make("svg",{viewBox:"0 0 10 10"},make("path",{d:SHAPES[mark]})))})}function drawOnce(node,values,draw){
node.dataset.face!==values.join()&&draw(),node.dataset.face=values.join()}function notesOn({index,mark,hint,is}){let number=[
make("span",{class:"number","data-number":index+1})];if(!hint)return is.target?[...number,make("span",{class:"dot"})]:number;
let outcome=verdictOf(hint);return mark?[...number,make("span",{class:"badge",part:`badge ${hint.outcome}`},outcome)]:[...number,
make("b",{},outcome)," ",make("small",{},lengthOf(hint))]}var THINKING_MS=350,PATIENCE_MS=500,RESTARTING=["board","turn","order","first","game","server"],SWITCHES=["hints","disab\
led"],ATTRIBUTES=[...RESTARTING,...SWITCHES,"level","human"],MOVE_LISTS=["moves","squares"],BAD_LIST=["bad_move","bad_pa\
rameter","too_large"];function copied(moves){return typeof moves=="object"&&moves?.[Symbol.iterator]?[...moves]:moves??""}
var TicTacToe=class extends(globalThis.HTMLElement??Object){static observedAttributes=[...ATTRIBUTES,...MOVE_LISTS];#record=new GameRecord;#chosen=null;#blocked=null;#justWritten=null;#highlight=[];#hasStarted=!1;#task=null;#failure=null;#view=new View(
this.attachShadow({mode:"open"}));constructor(){super(),listenTo(this.#view,{pick:index=>this.#pick(index),cancel:()=>this.#choose(
null),reset:()=>this.reset(),undo:()=>this.undo(),retry:()=>this.retry()})}connectedCallback(){this.#view.adoptStyle();for(let name of[
...ATTRIBUTES,...MOVE_LISTS,"highlight"].filter(each=>Object.hasOwn(this,each))){let value=this[name];delete this[name],
this[name]=value}this.#hasStarted?this.#task&&this.#work(this.#task):this.#replay("set",{moves:this.getAttribute("moves")??
"",squares:this.getAttribute("squares")??""})}disconnectedCallback(){this.#task&&={...this.#task}}attributeChangedCallback(name,before,after){
!this.#hasStarted||before===after||(RESTARTING.includes(name)?(this.#record=new GameRecord,this.#replay("set",this.#justWritten??
{moves:[]})):MOVE_LISTS.includes(name)?this[name]=after:this.#applySettings())}get answer(){return this.#record.answer}get error(){
return this.#failure?.error??null}get moves(){return this.#record.moves.map(actionOf)}set moves(moves){this.#replay("set",
{moves:copied(moves)})}get squares(){return this.#record.moves.map(move=>isSlide(move)?`${move.source+1}-${move.index+1}`:
move.index+1)}set squares(squares){this.#replay("set",{squares:copied(squares)})}get highlight(){return[...this.#highlight]}set highlight(cells){
this.#highlight=Array.from(cells??[],Number),this.#draw()}reset(){this.#replay("reset",{moves:[]})}undo(){if(!this.#hasUnplayedMove()){
let before=this.#lastHumanMove();if(before<0)return;this.#record=this.#record.upTo(before)}this.#settle("undo")}retry(){
if(!this.#failure)return;let{error,task}=this.#failure,isBadList=this.answer&&task?.kind==="loading"&&BAD_LIST.includes(
error.code);task&&!isBadList?this.#work({...task,isRetry:!0,isLate:!1}):this.#settle("set")}#hasUnplayedMove(){return(this.#task??
this.#failure?.task)?.kind==="moving"}#lastHumanMove(){return this.#task?.kind==="loading"?-1:this.#record.answers.slice(
0,-1).findLastIndex(({turn})=>this.#isHuman(turn))}#human(){return(this.human||"X").trim().toUpperCase()}#isHuman(player){
return[player,"BOTH"].includes(this.#human())}#isOpen(){let turn=this.answer?.turn;return!!(!this.#task&&turn&&this.#isHuman(
turn)&&!this.disabled)}#replay(cause,written){this.#hasStarted=!0,this.#justWritten=written,queueMicrotask(()=>this.#justWritten=
null);let compute=async()=>{let start={board:this.board||blankAnswer(this.game).board,turn:this.turn,order:this.order};return GameRecord.
replay(await openOracle(this),start,written)};this.#work({kind:"loading",cause,compute})}#pick(index){if(!this.#isOpen())
return;let[record,move]=[this.#record,moveTo(this.answer,this.#chosen,index)];move?this.#work({kind:"moving",cause:"move",
compute:()=>record.after(actionOf(move))}):slideFrom(this.answer,index)?this.#choose(index===this.#chosen?null:index):isBlocked(
this.answer,index)&&this.#choose(null,index)}#choose(index,blocked=null){return index===this.#chosen&&blocked===this.#blocked?
!1:([this.#chosen,this.#blocked]=[index,blocked],this.#draw(),!0)}#applySettings(){let pending=this.#task??this.#failure?.
task;if(!pending||pending.kind==="thinking")return this.#settle("set");this.#draw(),this.#task||this.#emit("change",{cause:"\
set"})}#settle(cause){let[record,{turn},error]=[this.#record,this.answer,this.#badSetting()];!error&&turn&&!this.#isHuman(
turn)&&!this.disabled?this.#work({kind:"thinking",cause:"move",compute:()=>record.afterComputer(this.level)}):this.#begin(
null,error&&{error}),cause==="move"&&this.#announceMove(record),this.#emit("change",{cause}),error&&error===this.error&&
this.#emit("change",{cause:"error"})}#badSetting(){if(!["X","O","BOTH"].includes(this.#human()))return codedError("bad_p\
arameter","human must be X, O or both.");try{return this.#human()!=="BOTH"&&this.#record.checkLevel(this.level),null}catch(error){
return error}}#begin(task,failure=null){[this.#task,this.#failure,this.#chosen,this.#blocked]=[task,failure,null,null],this.#draw()}async#work(plan){
let task={...plan};if(this.#begin(task),task.kind==="thinking"&&!this.isConnected||(await(task.kind==="thinking"&&new Promise(
resolve=>setTimeout(resolve,THINKING_MS))),task!==this.#task))return;let timer=setTimeout(()=>{task.isLate=!0,this.#draw()},
PATIENCE_MS),{record,error}=await task.compute().then(record2=>({record:record2}),error2=>({error:error2}));clearTimeout(
timer),task===this.#task&&(error?(error.code??="unreachable",this.#begin(null,{error,task}),this.#emit("change",{cause:"\
error"})):(this.#record=record,this.#settle(task.cause)))}#announceMove({answers,moves}){let[{turn:player},{board,status,
winner,line}]=answers.slice(-2),{index,action,source}=moves.at(-1);this.#emit("move",{index,player,board,...action!==void 0&&
{action,source}}),status!=="playing"&&this.#emit("gameover",{status,winner,line})}#emit(name,detail){this.dispatchEvent(
new CustomEvent(name,{detail,bubbles:!0,composed:!0}))}#draw(){let situation={human:this.#human(),chosen:this.#chosen,blocked:this.#blocked,
lastCell:this.#record.moves.at(-1)?.index,isDisabled:this.disabled,isOpen:this.#isOpen(),isThinking:this.#task?.kind==="\
thinking",isWaiting:!!this.#task?.isLate,hints:this.hints,highlight:this.#highlight},canUndo=this.#hasUnplayedMove()||this.#lastHumanMove()>=
0;this.#view.draw({cells:cellsOf(this.answer??blankAnswer(this.game),situation),hasLines:this.answer?.game==="3x3-slidin\
g",status:this.error?.message??statusText(this.#record,situation),can:{reset:!this.disabled,undo:!this.disabled&&canUndo,
retry:!!this.#failure},showsRetry:!!(this.#failure||this.#task?.isRetry),isWaiting:situation.isWaiting})}};for(let name of ATTRIBUTES){
let isSwitch=SWITCHES.includes(name);Object.defineProperty(TicTacToe.prototype,name,{get(){let value=this.getAttribute(name);
return isSwitch?value!==null&&value!=="false":value},set(value){(isSwitch?!value&&value!=="":[null,void 0,!1].includes(value))?
this.removeAttribute(name):this.setAttribute(name,value===!0?"":value)}})}globalThis.customElements&&!customElements.get(
"tic-tac-toe")&&customElements.define("tic-tac-toe",TicTacToe);export{TicTacToe};
