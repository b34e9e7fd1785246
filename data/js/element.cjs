// tictactable: <tic-tac-toe>, for bundlers.
// Built from service/js/element/element.js by `make js`.
var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{
if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(from))!__hasOwnProp.call(to,key)&&
key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.
__esModule?__defProp(target,"default",{value:mod,enumerable:!0}):target,mod)),__toCommonJS=mod=>__copyProps(__defProp({},
"__esModule",{value:!0}),mod);var element_exports={};__export(element_exports,{TicTacToe:()=>TicTacToe});module.exports=__toCommonJS(element_exports);var actionOf=move=>move.action??move.index,isSlide=move=>actionOf(move)!==move.index;function countShared(actions,others){
let parting=actions.findIndex((action,place)=>action!==others[place]);return parting<0?actions.length:parting}var positionOf=({
board,turn,order})=>({board,turn,order}),GameRecord=class _GameRecord{#oracle;answers;moves;takenBack;constructor(oracle=null,answers=[],moves=[],takenBack=null){
[this.#oracle,this.answers,this.moves,this.takenBack]=[oracle,answers,moves,takenBack]}static async replay(oracle,start,written){
let moves=oracle.read(written),whole=moves.length?[{...start,...written}]:[],answers=await oracle.ask(...whole,{...start,
turn:start.turn||moves[0]?.player}),record=new _GameRecord(oracle,answers.slice(-1));for(let done=0;done<moves.length;done+=
oracle.stride)record=await record.after(...moves.slice(done,done+oracle.stride).map(({action})=>action));return record}get answer(){
return this.answers.at(-1)??null}get occurrences(){let key=answer=>JSON.stringify(positionOf(answer)),now=key(this.answer);
return this.answers.filter(answer=>key(answer)===now).length}get isWonByYou(){let isWinners=place=>this.answers[place].turn===
this.answer.winner;return this.moves.some(move=>move.isYours)&&this.moves.every((move,place)=>!!move.isYours===isWinners(
place))}isSameGameAs(other){return JSON.stringify(this.answers)===JSON.stringify(other.answers)}checkLevel(level){this.#oracle.
checkLevel(level)}async after(...actions){let questions=actions.map((_,n)=>({...positionOf(this.answer),moves:actions.slice(
0,n+1)})),answers=await this.#oracle.ask(...questions),before=[this.answer,...answers],moves=actions.map((action,n)=>before[n].
moves.find(move=>actionOf(move)===action));return new _GameRecord(this.#oracle,[...this.answers,...answers],[...this.moves,
...moves])}async afterYours(action){let{answers,moves}=await this.after(action);return new _GameRecord(this.#oracle,answers,
moves.with(-1,{...moves.at(-1),isYours:!0}))}async afterComputer(level){let[{move}]=await this.#oracle.ask({...positionOf(
this.answer),level});return this.after(actionOf(move))}continuing(earlier){let shared=countShared(this.moves.map(actionOf),
earlier.moves.map(actionOf));return new _GameRecord(this.#oracle,this.answers,[...earlier.moves.slice(0,shared),...this.
moves.slice(shared)])}upTo(count){return new _GameRecord(this.#oracle,this.answers.slice(0,count+1),this.moves.slice(0,count),
this.moves[count])}};function moveTo({moves},chosen,index){return moves.find(move=>move.index===index&&(!isSlide(move)||move.source===chosen))}
function slideFrom({moves},index){return moves.find(move=>isSlide(move)&&move.source===index)}function reasonToRefuse({board,
turn,moves},chosen,index){return board[index]==="."?chosen===null?"noMarksLeft":"outOfReach":board[index]===turn&&moves.
some(isSlide)?"blocked":"taken"}function fadingCell({moves}){return moves.find(move=>!isSlide(move))?.source??null}var engines_default={"3x3":!1,"3x3-misere":!1,"3x3-vanishing":!1,"3x3-sliding":!0,"3x3-flying":!0,"4x4":!1,"4x4-k3":!1};var DISPUTED_SPACE=/[\x1c-\x1f\x85\ufeff]/g,withPlainSpaces=text=>text.replace(DISPUTED_SPACE," "),trimmed=text=>withPlainSpaces(
text).trim();var IN_A_ROW=/^(\d{1,9})x(\d{1,9})(?:-?k(\d{1,9}))?(-?mis[e\xe8]re)?$/,SHORTEST_LINE=3,MOST_CELLS=25,MOST_CELLS_IN_MISERE=20,
hasEngine=name=>Object.hasOwn(engines_default,name);function gameName(given){let name=trimmed(String(given)).toLowerCase().replace(/[_ ]/g,"-").replace("\xD7","x"),match=IN_A_ROW.
exec(name);if(!match)return hasEngine(name)?name:null;let[rows,cols]=[Number(match[1]),Number(match[2])],usualK=Math.min(
rows,cols),k=Number(match[3]??usualK),isMisere=!!match[4];return!(Math.min(rows,cols,k)>=SHORTEST_LINE&&k<=Math.max(rows,
cols))||rows*cols>(isMisere?MOST_CELLS_IN_MISERE:MOST_CELLS)?null:`${rows}x${cols}${k===usualK?"":`-k${k}`}${isMisere?"-\
misere":""}`}function shapeOf(game){let[,rows,cols]=/^\s*(\d)[x\xd7](\d)(?!\d)/i.exec(game)??[null,3,3];return{rows:Number(
rows),cols:Number(cols)}}function blankAnswer(game){let{rows,cols}=shapeOf(game);return{game,board:".".repeat(rows*cols),line:[],moves:[]}}function cellsOf(answer,{
chosen,isOpen,isThinking,hints,highlight,lastCell}){let{cols}=shapeOf(answer.game);return[...answer.board].map((symbol,index)=>{
let[move,slide]=[moveTo(answer,chosen,index),slideFrom(answer,index)],hint=hints&&!isThinking?move??(chosen===null?slide:
null):null;return{index,row:Math.floor(index/cols),col:index%cols,mark:symbol==="."?null:symbol,hint,isEnabled:isOpen&&!!(move??
slide),is:{line:answer.line.includes(index),last:index===lastCell,fading:index===fadingCell(answer),movable:isOpen&&!!slide,
chosen:index===chosen,target:chosen!==null&&!!move,best:!!hint&&hint.outcome!=="loss"&&actionOf(hint)===answer.continuation[0],
highlight:highlight.includes(index)}}})}var Events=class{#element;#heldChange=null;#isAnnouncing=!1;#wasUndone=!1;constructor(element){this.#element=element}announce(name,detail){
[this.#isAnnouncing,this.#wasUndone]=[!0,!1],this.#send(name,detail),this.#isAnnouncing=!1,this.#wasUndone&&this.change(
"undo")}change(cause){if(cause==="undo"&&this.#isAnnouncing){this.#wasUndone=!0;return}let page=this.#element.ownerDocument;
hasScriptsToRun(page)&&(this.#heldChange=cause==="error"?"error":"set",page.defaultView.addEventListener("DOMContentLoad\
ed",()=>this.#release(),{once:!0}),cause===this.#heldChange)||this.#send("change",{cause})}dropHeldChange(){this.#heldChange=
null}#release(){let cause=this.#heldChange;this.#heldChange=null,cause&&this.#send("change",{cause})}#send(name,detail){
this.#element.dispatchEvent(new CustomEvent(name,{detail,bubbles:!0,composed:!0}))}};function hasScriptsToRun({readyState,
defaultView}){if(!defaultView||readyState==="complete")return!1;let[timing]=defaultView.performance.getEntriesByType?.("\
navigation")??[];return readyState==="loading"||timing?.domContentLoadedEventStart===0}var buttonOf=event=>event.composedPath().find(node=>["button","summary"].includes(node.localName));function guardDoubleTaps(root){
let first=null;function isMisplaced(event){if(!first||event.detail===0||buttonOf(event)===first.button)return!1;let{clientX:x,
clientY:y,timeStamp}=event,{left,right,top,bottom}=first.box;return timeStamp-first.event.timeStamp<500&&Math.hypot(x-first.
event.clientX,y-first.event.clientY)<16&&x>=left&&x<=right&&y>=top&&y<=bottom}function guard(event){if(isMisplaced(event))
event.preventDefault(),event.stopPropagation();else if(event.type==="click"){let button=event.detail>0&&buttonOf(event);
first=button?{event,button,box:button.getBoundingClientRect()}:null}}function forgetIfStillShown(){first&&first.button.getClientRects().
length>0&&(first=null)}for(let type of["mousedown","click"])root.addEventListener(type,guard,{capture:!0});root.addEventListener(
"scroll",forgetIfStillShown,{capture:!0})}function listenTo(view,actions){let cells=view.board.children,indexOf=event=>[...cells].indexOf(event.target.closest("bu\
tton")),isByKey=!1;guardDoubleTaps(view.frame),view.board.addEventListener("pointerdown",()=>isByKey=!1),view.board.addEventListener(
"click",event=>{let index=indexOf(event);index<0||(event.isTrusted&&cells[index].focus({preventScroll:!0}),actions.pick(
index,isByKey))}),view.board.addEventListener("focusin",event=>{for(let cell of cells)cell.tabIndex=cell===event.target?
0:-1}),view.board.addEventListener("keydown",event=>{isByKey=!0;let index=indexOf(event),step=stepFor(event.key,index%view.
cols,view.cols);step===void 0||event.altKey||event.metaKey||(event.preventDefault(),cells[index+step]?.focus())}),view.frame.
addEventListener("keydown",event=>{event.key!=="Escape"||!actions.cancel()||(event.preventDefault(),event.stopPropagation())});
for(let[name,button]of Object.entries(view.buttons))button.addEventListener("click",()=>button.getAttribute("aria-disabl\
ed")==="false"&&actions[name]())}function stepFor(key,col,cols){return{ArrowLeft:col>0?-1:0,ArrowRight:col<cols-1?1:0,ArrowUp:-cols,
ArrowDown:cols,Home:-col,End:cols-1-col}[key]}var IMPORTS={"3x3-misere":()=>Promise.resolve().then(()=>__toESM(require("./engine-3x3-misere.cjs"),1)),"3x3-vanishing":()=>Promise.resolve().then(()=>__toESM(require("./engine-3x3-vanishing.cjs"),1)),
"3x3-sliding":()=>Promise.resolve().then(()=>__toESM(require("./engine-3x3-sliding.cjs"),1)),"3x3-flying":()=>Promise.resolve().then(()=>__toESM(require("./engine-3x3-flying.cjs"),1)),
"4x4":()=>Promise.resolve().then(()=>__toESM(require("./engine-4x4.cjs"),1)),"4x4-k3":()=>Promise.resolve().then(()=>__toESM(require("./engine-4x4-k3.cjs"),1))};var DEFAULT_SERVER=null;async function importEngine(game){return IMPORTS[game]?.()??null}var TIMEOUT_MS=1e4,LONGEST_URL=4e3,BAD_INPUT=["bad_parameter","bad_board","impossible_board","bad_move","too_large"],SERVICE_FAULTS=[
"no_table","bad_table","not_found","method_not_allowed","internal_error"],SERVICE_CODES=[...BAD_INPUT,...SERVICE_FAULTS],
codedError=(code,message)=>Object.assign(new Error(message),{code}),isAnswer=reply=>typeof reply?.board=="string"&&Array.
isArray(reply.moves),isRefusal=reply=>SERVICE_CODES.includes(reply?.error?.code)&&typeof reply.error.message=="string";async function askService(given,game,questions,{
lacksEngine,signal}){let server=given||DEFAULT_SERVER,needs=`${game} needs ${lacksEngine?"its engine file from a web ser\
ver, or else ":""}the service`;if(!server)throw codedError("unreachable",`${needs}. Set the server attribute to its addr\
ess.`);let replies=await fetchReplies(server,game,questions,signal).catch(()=>[]),refusal=replies.find(isRefusal);if(refusal)
throw Object.assign(new Error(refusal.error.message),refusal.error);if(replies.length===questions.length&&replies.every(
isAnswer))return replies;throw codedError("unreachable",`${needs}, and ${server} did not answer.`)}function baseOf(server){
return new URL(server.replace(/\/*$/,"/"),document.baseURI)}async function fetchReplies(server,game,questions,cancelling){
let signal=AbortSignal.any([cancelling,AbortSignal.timeout(TIMEOUT_MS)]),url=new URL("move",baseOf(server));for(let[name,
value]of Object.entries({...questions[0],game}))url.searchParams.set(name,typeof value=="string"?value:JSON.stringify(value));
if(questions.length===1&&url.href.length<=LONGEST_URL)return[await(await fetch(url,{signal})).json()];let body=JSON.stringify(
{game,boards:questions}),reply=await(await fetch(new URL("analyze",url),{method:"POST",body,signal})).json();return Array.
isArray(reply.results)?reply.results:[reply]}var anyOf=squares=>new Intl.ListFormat("en-GB",{type:"disjunction"}).format(squares.map(String)),inMoves=count=>`in ${count}\
 ${count===1?"move":"moves"}`,listed=lines=>lines.map(squares=>squares.join(", ")).join(" and "),linesText=lines=>`the ${lines.
length===1?"line":"lines"} ${listed(lines)}`;function serviceFaultText(code){return SERVICE_FAULTS.includes(code)?code===
"no_table"?"This site does not have that game.":"This game is out of order just now.":null}var ENGLISH={newGame:"New gam\
e",undo:"Undo",retry:"Try again",board:"Tic-tac-toe board",square:({square,row,column,mark})=>`Square ${square}, row ${row}\
, column ${column}: ${mark??"empty"}`,inLine:"in the line",highlighted:"highlighted",fading:"vanishes next",movable:"can\
 move",target:"move here",outlook:({outcome,count})=>outcome==="draw"?"draws":`${outcome==="win"?"wins":"loses"} ${inMoves(
count)}`,best:"best",win:"Wins",draw:"Draws",loss:"Loses",inMoves:({count})=>inMoves(count),loading:"Loading\u2026",waiting:"\
Waiting for the service\u2026",error:({code,message})=>serviceFaultText(code)??message,lineLoses:"Making a line loses.",
played:({player,square})=>`${player} played square ${square}.`,playedAndVanished:({player,square,from})=>`${player} play\
ed square ${square}, and left square ${from}.`,slid:({player,from,square})=>`${player} moved from square ${from} to ${square}\
.`,tookBack:({player,square})=>`Took back ${player}'s move to square ${square}.`,yourTurn:({player})=>`Your turn, as ${player}\
.`,toMove:({player})=>`${player} to move.`,thinking:({player})=>`${player} is thinking\u2026`,vanishesNext:({player,square})=>`\
The ${player} on square ${square} vanishes next.`,repeated:({count})=>`This position has come up ${count} times.`,playOn:"\
Play on, or start a new game.",chooseMark:"Choose a mark to move.",chosen:({from,squares})=>`Move square ${from} to ${anyOf(
squares)}.`,cancel:"To cancel, choose it again.",cancelByKey:"To cancel, choose it again or press Escape.",taken:({square})=>`\
Square ${square} is taken.`,noMarksLeft:({player})=>`${player} has no more marks to place.`,blocked:({player,square})=>`\
The ${player} on square ${square} is blocked: no line leads from it to an empty square.`,outOfReach:({square})=>`Square ${square}\
 is not one step away along a line.`,youWin:({player})=>`You win as ${player}!`,won:({player})=>`${player} wins.`,drawn:"\
It is a draw.",winningLines:({lines})=>`The winning ${lines.length===1?"line is":"lines are"} ${listed(lines)}.`,losingLines:({
player,lines})=>`${player} made ${linesText(lines)}, and a line loses.`},textOf=(message,facts)=>String((typeof message==
"function"?message(facts):message)??""),replacesAny=messages=>Object.keys(ENGLISH).some(key=>messages?.[key]!==void 0);function speakerOf(messages){
return(key,facts={})=>{try{return textOf(messages?.[key]??ENGLISH[key],facts)}catch(error){return reportError(error),textOf(
ENGLISH[key],facts)}}}function warnOfUnknownKeys(messages){let unknown=Object.keys(messages??{}).filter(key=>!Object.hasOwn(
ENGLISH,key));if(unknown.length===0)return;let keys=Object.keys(ENGLISH).join(", ");console.warn(`<tic-tac-toe> has no m\
essage called ${unknown[0]}. messages is an object with any of: ${keys}.`)}var classicEngine=__toESM(require("./engine.cjs"),1);var failuresByGame=new Map;async function loadEngine(game){let failures=failuresByGame.get(game)??0,timer,deadline=new Promise(
(_,reject)=>{let error=codedError("unreachable",`The engine of ${game} did not load in time.`);timer=setTimeout(reject,TIMEOUT_MS,
error)}),engine=null;try{return engine=await Promise.race([importEngine(game,failures).catch(()=>null),deadline]),engine}finally{
clearTimeout(timer),engine||failuresByGame.set(game,failures+1)}}var MOVES_IN_A_REQUEST=250;async function openOracle({game,server,first},signalNow=()=>new AbortController().signal){let name=engineName(
game??""),engine=name==="3x3"?classicEngine:name&&await loadEngine(name);return{async ask(...questions){let asked=questions.
map(question=>withoutBlanks({first,...question}));return engine?asked.map(({board,...options})=>engine.analyze(board,options)):
askService(server,game,asked,{lacksEngine:name!==null,signal:signalNow()})},stride:engine?1:MOVES_IN_A_REQUEST,rule:engine?.
rule,review:engine?.review,read:written=>classicEngine.readMoves({...written,game}),checkLevel:level=>(engine??classicEngine).
bestMove(null,{moves:[],level})}}function engineName(game){let name=gameName(game.trim()||"3x3");return hasEngine(name)?
name:null}function withoutBlanks(question){let isBlank=value=>value==null||value.length===0;return Object.fromEntries(Object.
entries(question).filter(([,value])=>!isBlank(value)))}var PALETTES={light:{background:"#fff",cell:"#f0eee9",text:"#1f2328",x:"#1d5fd0",o:"#c2410c",win:"#116b37",loss:"#b3202c",
highlight:"#8a3ffc"},dark:{background:"#1b1e24",cell:"#2a2f38",text:"#eceef1",x:"#7db1ff",o:"#ffa36b",win:"#6fdb9b",loss:"\
#ff9097",highlight:"#c9a7ff"}};var SURFACES=["background","cell"],DRAWN_ON_CELLS=["x","o","win","loss","highlight"],forEach=(names,declare)=>names.map(
declare).join(" "),forScheme=name=>`light-dark(${PALETTES.light[name]}, ${PALETTES.dark[name]})`;function readableOn(surface){
return`lch(from ${`color-mix(in srgb, ${`rgb(from var(--ttt-${surface}) r g b / round(alpha, 1))`} 99%, light-dark(white\
, black))`} clamp(0, (50 - l) * 1000, 100) 0 0 / 1)`}function forCell(name){let channel=start=>{let[light,dark]=[PALETTES.
light,PALETTES.dark].map(palette=>parseInt(palette[name].slice(start,start+2),16));return`calc(${light} + ${dark-light} \
* r / 255)`};return`rgb(from var(--_readable-on-cell) ${[1,3,5].map(channel).join(" ")})`}var COLOURS=`
[part] {
  ${forEach([...SURFACES,"text"],name=>`--_${name}: var(--ttt-${name}, ${forScheme(name)});`)}
  ${forEach(DRAWN_ON_CELLS,name=>`--_${name}: var(--ttt-${name}, var(--_${name}-for-cell, ${forScheme(name)}));`)}
  --_on-background: var(--ttt-text, var(--_readable-on-background));
  --_on-cell: var(--ttt-text, var(--_text-for-cell));
}
@supports (color: lch(from light-dark(white, black) l 0 0 / round(alpha, 1))) {
  [part] {
    ${forEach(SURFACES,name=>`--_readable-on-${name}: ${readableOn(name)};`)}
    ${forEach([...DRAWN_ON_CELLS,"text"],name=>`--_${name}-for-cell: ${forCell(name)};`)}
  }
}`;var isDense=cellCount=>cellCount>9,DENSE=`
.board.dense { container-type: inline-size; max-width: calc(150% * var(--_cols) / var(--_rows)); margin-inline: auto;
  gap: var(--ttt-gap, min(.5rem, 7cqw / var(--_cols))); }
.board.dense button { width: 100%; min-height: min(2.75rem, 140cqw / var(--_cols)); line-height: 1.1;
  border-radius: var(--ttt-radius, min(.75rem, 16cqw / var(--_cols)));
  font-size: max(15cqw / var(--_cols), min(.8125rem, 38cqw / var(--_cols))); }
.dense b { --_size: 1em; margin-top: .6em; }
.dense .number { top: 3%; }
@container (width < 5.25em) { .dense small .rest { display: none; } }
@container (width < 3.4em) { .dense b .rest { display: none; } }`,FORCED_COLOURS=`
@media (forced-colors: active) {
  .board.lined::before, .dot { forced-color-adjust: none; color: CanvasText; opacity: 1; }
  [part~=highlight] > span { outline: 4px solid Highlight; outline-offset: -4px; border-radius: inherit; }
}`,STYLE=`
:host { display: inline-block; width: 20rem; max-width: 100%; vertical-align: top; }
.room { display: grid; grid-template-columns: minmax(0, 100vw); height: 100%;
  font-size: max(1em, 13px); line-height: 1.4; white-space: normal; word-break: normal; text-indent: 0;
  letter-spacing: normal; word-spacing: normal; writing-mode: horizontal-tb; }
${COLOURS}
:host([hidden]), [hidden] { display: none !important; }
* { box-sizing: border-box; }
.frame { container-type: inline-size; padding: .75rem; font-family: var(--ttt-font, system-ui, sans-serif);
  color: var(--_text); background: var(--_background); border-radius: calc(var(--ttt-radius, .75rem) * 1.6); }
.frame[lang=en], .board { direction: ltr; }
.board { display: grid; grid-template-columns: repeat(var(--_cols), minmax(0, 1fr)); gap: var(--ttt-gap, .5rem); }
.board.lined { --_gap: var(--ttt-gap, 8cqw); position: relative; gap: var(--_gap); }
.board.lined::before { content: ""; position: absolute; inset: calc((100% - 2 * var(--_gap)) / 6 - 1.5px);
  --_stripe: transparent calc(50% - 1.5px), currentColor 0 calc(50% + 1.5px), transparent 0;
  color: var(--_on-background); border: 3px solid; opacity: .55;
  background: linear-gradient(var(--_stripe)), linear-gradient(90deg, var(--_stripe)),
    linear-gradient(45deg, var(--_stripe)), linear-gradient(135deg, var(--_stripe)); }
button { font: inherit; color: var(--_on-cell); cursor: pointer; touch-action: manipulation; border: 1px solid transpare\
nt;
  background: var(--_cell); border-radius: var(--ttt-radius, .75rem); }
button[aria-disabled=true] { cursor: default; }
button:focus-visible { outline: 3px solid; outline-color: var(--_on-background, var(--_text)); outline-offset: 1px; }
@media (hover: hover) { button[aria-disabled=false]:hover { border-color: var(--_on-cell, var(--_text)); } }
.board button { position: relative; aspect-ratio: 1; padding: 0; min-width: 0; overflow: hidden; line-height: 1.25;
  font-size: calc(15cqw / var(--_cols)); }
svg { position: absolute; inset: 20%; width: 60%; height: 60%; fill: none; stroke: currentColor;
  stroke-width: 1.5; stroke-linecap: round; animation: land .18s ease-out; }
.board button > span { container-type: inline-size; position: absolute; inset: 0; display: grid; align-content: center; \
}
b { --_size: 1.15em; letter-spacing: -.03em; }
small { --_size: .85em; }
b, small, .badge { font-size: min(var(--_size), max(10.5px, 140cqw / var(--_letters))); overflow-wrap: anywhere; hyphens\
: auto; }
.number::before { content: attr(data-number); }
.number { position: absolute; top: 6%; left: 9%; font-size: .8em; opacity: .7; color: var(--_on-cell, var(--_text)); }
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
.badge { position: absolute; inset: auto 0 3%; --_size: .8em; font-weight: 600; }
.badge[part~=draw] { color: var(--_on-cell, var(--_text)); }
.board [part~=line] { border: 4px solid currentColor;
  background: color-mix(in srgb, currentColor 16%, var(--_cell)); }
.board [part~=highlight] { box-shadow: inset 0 0 0 3px var(--_highlight);
  background: color-mix(in srgb, var(--_highlight) 12%, var(--_cell)); }
${DENSE}
${FORCED_COLOURS}
.board[aria-busy=true] { opacity: .6; }
.board[aria-busy=true] button { cursor: progress; }
p { color: var(--_on-background); display: grid; place-content: center; min-height: 3em; margin: .5rem 0 0; text-align: \
center; overflow-wrap: anywhere; }
.controls { display: flex; flex-wrap: wrap; gap: .5rem; justify-content: center; margin-top: .25rem; }
.controls button { min-height: 2.75rem; padding: 0 min(1rem, 5cqw); }
.controls [aria-disabled=true] { opacity: .5; }
@keyframes land { from { transform: scale(.6); opacity: 0; } }
@media (prefers-reduced-motion: reduce) { svg { animation: none; } }
`;var DIRECTIONS=[[0,1],[1,0],[1,1],[1,-1]];function completedLines({game,line}){let{rows,cols}=shapeOf(game),needed=Number(
/-k(\d)/.exec(game)?.[1]??Math.min(rows,cols)),isMarked=(row,col)=>col>=0&&col<cols&&line.includes(row*cols+col);function runFrom(cell,[
down,across]){let[row,col]=[Math.floor(cell/cols),cell%cols];if(isMarked(row-down,col-across))return[];let squares=[];for(;isMarked(
row,col);row+=down,col+=across)squares.push(row*cols+col+1);return squares}return line.flatMap(cell=>DIRECTIONS.map(direction=>runFrom(
cell,direction))).filter(run=>run.length>=needed)}var OCCURRENCES_WORTH_A_WORD=3,prospectOf=({outcome,plies})=>({outcome,count:outcome==="draw"?null:Math.ceil(plies/2)});
function cellWords(say,{index,row,col,mark,hint,is}){let outlook=hint&&prospectOf(hint);return{label:[say("square",{square:index+
1,row:row+1,column:col+1,mark}),is.line&&say("inLine"),is.highlight&&say("highlighted"),is.fading&&say("fading"),is.movable&&
say("movable"),is.target&&say("target"),hint&&say("outlook",outlook),is.best&&say("best")].filter(Boolean).join(", "),verdict:hint?
say(hint.outcome):"",length:outlook?.count?say("inMoves",outlook):""}}function statusText(say,record,situation){let{error,
chosen,refusal,isWaiting}=situation;if(error)return say("error",{code:error.code,message:error.message});if(isWaiting)return say(
"waiting");if(!record.answer)return say("loading");let refused=refusal&&say(refusal.reason,{player:record.answer.turn,square:refusal.
index+1});return(chosen===null?[refused??pastText(say,record),...turnTexts(say,record,situation),...repetitionTexts(say,
record,situation)]:[refused,...chosenTexts(say,record.answer,situation)]).filter(Boolean).join(" ")}function chosenTexts(say,{
moves},{chosen,usesKeys}){let squares=moves.filter(({source})=>source===chosen).map(({index})=>index+1);return[say("chos\
en",{from:chosen+1,squares:squares.sort()}),say(usesKeys?"cancelByKey":"cancel")]}function pastText(say,{answer,answers,
moves,takenBack}){if(takenBack)return say("tookBack",{player:answer.turn,square:takenBack.index+1});if(!moves.length)return answer.
game.endsWith("misere")?say("lineLoses"):"";let[move,player]=[moves.at(-1),answers.at(-2).turn],{index,source=null}=move;
return source===null?say("played",{player,square:index+1}):say(isSlide(move)?"slid":"playedAndVanished",{player,square:index+
1,from:source+1})}function turnTexts(say,{answer,isWonByYou},{human,isThinking,isOpen,isDisabled}){let{turn,winner,moves}=answer;
if(winner)return[say(isWonByYou?"youWin":"won",{player:winner}),endingText(say,answer)];if(!turn)return[say("drawn")];if(isThinking)
return[say("thinking",{player:turn})];let whose=say(turn===human&&!isDisabled?"yourTurn":"toMove",{player:turn}),fading=fadingCell(
answer);return fading!==null?[whose,say("vanishesNext",{player:turn,square:fading+1})]:[whose,isOpen&&moves.some(isSlide)&&
say("chooseMark")]}function endingText(say,answer){let{board,winner,line}=answer,player=board[line[0]];return say(player===
winner?"winningLines":"losingLines",{player,lines:completedLines(answer)})}function repetitionTexts(say,{occurrences},{isDisabled}){
return occurrences<OCCURRENCES_WORTH_A_WORD?[]:[say("repeated",{count:occurrences}),!isDisabled&&say("playOn")]}var SHAPES={X:"M1 1 9 9M9 1 1 9",O:"M5 .8a4.2 4.2 0 1 0 0 8.4 4.2 4.2 0 1 0 0-8.4"};function make(tag,attributes,...children){
let node=["svg","path"].includes(tag)?document.createElementNS("http://www.w3.org/2000/svg",tag):document.createElement(
tag);for(let[name,value]of Object.entries(attributes))node.setAttribute(name,value);return node.append(...children),node}
var makeButton=name=>make("button",{type:"button",part:`button ${name}`,"aria-disabled":!1}),BUTTON_MESSAGES={reset:"new\
Game",undo:"undo",retry:"retry"},INITIAL=/^.\p{M}*/u,UP_TO_THE_NUMBER=/^\P{N}*\p{N}*/u,View=class{cols=0;board=make("div",
{class:"board",part:"board",role:"group"});buttons={reset:makeButton("reset"),undo:makeButton("undo"),retry:makeButton("\
retry")};#status=make("p",{part:"status",role:"status","aria-live":"polite"});#root;#sheet;constructor(root){let controls=make(
"div",{class:"controls",part:"controls"},...Object.values(this.buttons));this.frame=make("div",{class:"frame",part:"fram\
e"},this.board,this.#status,controls),this.#root=root,root.append(make("div",{class:"room"},this.frame))}adoptStyle(){let{
defaultView}=this.#root.ownerDocument;if(!defaultView||!this.#root.adoptedStyleSheets)return;let sheet=new defaultView.CSSStyleSheet;
sheet.replaceSync(STYLE),this.#root.adoptedStyleSheets=[sheet,...this.#root.adoptedStyleSheets.filter(each=>each!==this.#sheet)],
this.#sheet=sheet}draw({say,isEnglish,cells,hasLines,status,can,showsRetry,isWaiting}){isEnglish?this.frame.lang="en":this.
frame.removeAttribute("lang"),this.board.setAttribute("aria-label",say("board")),this.board.classList.toggle("lined",hasLines),
this.cols=(cells.at(-1)?.col??0)+1,this.board.style.setProperty("--_cols",this.cols),this.board.style.setProperty("--_ro\
ws",cells.length/this.cols);let mayShorten=isDense(cells.length);if(this.board.classList.toggle("dense",mayShorten),this.
board.children.length!==cells.length){let makeCell=({index})=>make("button",{type:"button",tabindex:index?-1:0},make("sp\
an",{}));this.board.replaceChildren(...cells.map(makeCell))}for(let cell of cells)drawCell(this.board.children[cell.index],
cell,cellWords(say,cell),mayShorten);this.board.setAttribute("aria-busy",isWaiting);for(let[name,button]of Object.entries(
this.buttons))button.setAttribute("aria-disabled",!can[name]),write(button,say(BUTTON_MESSAGES[name]));!showsRetry&&this.#root.
activeElement===this.buttons.retry&&this.board.querySelector("[tabindex='0']")?.focus({preventScroll:!0}),this.buttons.retry.
hidden=!showsRetry,write(this.#status,status)}};function write(node,text){node.textContent!==text&&(node.textContent=text)}
function drawCell(node,cell,{label,verdict,length},mayShorten){let{mark,hint,is}=cell,states=Object.keys(is).filter(name=>is[name]),
kind=mark?[mark.toLowerCase()]:["empty",hint?.outcome];node.setAttribute("part",["cell",...kind,...states].filter(Boolean).
join(" ")),node.setAttribute("aria-label",label),node.setAttribute("aria-disabled",!cell.isEnabled),is.movable?node.setAttribute(
"aria-pressed",is.chosen):node.removeAttribute("aria-pressed"),drawOnce(node.firstChild,[mark,hint?.outcome,verdict,length,
is.target],()=>{node.firstChild.replaceChildren(...notesOn(cell,verdict,length,mayShorten))}),drawOnce(node,[mark],()=>{
node.querySelector("svg")?.remove(),mark&&node.append(make("svg",{viewBox:"0 0 10 10"},make("path",{d:SHAPES[mark]})))})}
function drawOnce(node,values,draw){node.dataset.face!==values.join()&&draw(),node.dataset.face=values.join()}function inTwoParts(text,start){
let kept=start.exec(text)?.[0]??"";return[kept,make("span",{class:"rest"},text.slice(kept.length))]}function sizedFor(text,node){
return node.style.setProperty("--_letters",Math.max(1,...text.split(" ").map(word=>word.length))),node}function notesOn({
index,mark,hint,is},verdict,length,mayShorten){let number=[make("span",{class:"number","data-number":index+1})];if(!hint)
return is.target?[...number,make("span",{class:"dot"})]:number;let line=(tag,text,start)=>sizedFor(text,make(tag,{},...mayShorten?
inTwoParts(text,start):[text]));return mark?[...number,sizedFor(verdict,make("span",{class:"badge",part:`badge ${hint.outcome}`},
verdict))]:[...number,line("b",verdict,INITIAL)," ",line("small",length,UP_TO_THE_NUMBER)]}var THINKING_MS=350,LONGEST_DELAY_MS=6e4,PATIENCE_MS=500,RESTARTING=["board","turn","order","first","game","server"],SWITCHES=[
"hints","disabled"],ATTRIBUTES=[...RESTARTING,...SWITCHES,"level","human","delay"],MOVE_LISTS=["moves","squares"],BAD_LIST=[
"bad_move","bad_parameter","too_large"];function copied(moves){return typeof moves=="object"&&moves?.[Symbol.iterator]?[
...moves]:moves??""}var TicTacToe=class extends(globalThis.HTMLElement??Object){static observedAttributes=[...ATTRIBUTES,
...MOVE_LISTS];#record=new GameRecord;#chosen=null;#refusal=null;#usesKeys=!1;#justWritten=null;#highlight=[];#messages=null;#hasStarted=!1;#task=null;#requests=new AbortController;#untoldEnd=null;#failure=null;#events=new Events(
this);#view=new View(this.attachShadow({mode:"open"}));constructor(){super(),listenTo(this.#view,{pick:(index,isByKey)=>this.#pick(
index,isByKey),cancel:()=>this.#choose(null),reset:()=>this.reset(),undo:()=>this.undo(),retry:()=>this.retry()})}connectedCallback(){
this.#view.adoptStyle();for(let name of[...ATTRIBUTES,...MOVE_LISTS,"highlight","messages"].filter(each=>Object.hasOwn(this,
each))){let value=this[name];delete this[name],this[name]=value}this.#hasStarted?this.#task&&this.#work(this.#task):this.#replay(
"set",{moves:this.getAttribute("moves")??"",squares:this.getAttribute("squares")??""})}disconnectedCallback(){this.#task&&=
{...this.#task}}attributeChangedCallback(name,before,after){!this.#hasStarted||before===after||(RESTARTING.includes(name)?
(this.#record=new GameRecord,this.#replay("set",this.#justWritten??{moves:[]})):MOVE_LISTS.includes(name)?this[name]=after:
this.#applySettings())}get answer(){return this.#record.answer}get error(){return this.#failure?.error??null}get hasPendingMove(){
return(this.#task??this.#failure?.task)?.kind==="moving"}get moves(){return this.#record.moves.map(actionOf)}set moves(moves){
this.#replay("set",{moves:copied(moves)})}get squares(){return this.#record.moves.map(move=>isSlide(move)?`${move.source+
1}-${move.index+1}`:move.index+1)}set squares(squares){this.#replay("set",{squares:copied(squares)})}get highlight(){return[
...this.#highlight]}set highlight(cells){this.#highlight=Array.from(cells??[],Number),this.#draw()}get messages(){return this.#messages}set messages(messages){
warnOfUnknownKeys(messages),this.#messages=messages??null,this.#draw()}reset(){this.#replay("reset",{moves:[]})}undo(){if(!this.
hasPendingMove){let before=this.#lastHumanMove();if(before<0)return;this.#record=this.#record.upTo(before)}this.#settle(
"undo")}retry(){if(!this.#failure)return;let{error,task}=this.#failure,isBadList=this.answer&&task?.kind==="loading"&&BAD_LIST.
includes(error.code);task&&!isBadList?this.#work({...task,isRetry:!0,isLate:!1}):this.#settle("set")}#isLoading(){return this.#task?.
kind==="loading"}#lastHumanMove(){return this.#isLoading()?-1:this.#record.answers.slice(0,-1).findLastIndex(({turn})=>this.#isHuman(
turn))}#human(){return(this.human||"X").trim().toUpperCase()}#delay(){return Number(this.delay||THINKING_MS)}#isHuman(player){
return[player,"BOTH"].includes(this.#human())}#isOpen(){let turn=this.answer?.turn;return!!(!this.#task&&turn&&this.#isHuman(
turn)&&!this.disabled)}#replay(cause,written){this.#hasStarted=!0,this.#events.dropHeldChange(),this.#justWritten=written,
queueMicrotask(()=>this.#justWritten=null);let compute=async()=>{let start={board:this.board||blankAnswer(this.game).board,
turn:this.turn,order:this.order},oracle=await openOracle(this,()=>this.#requests.signal);return(await GameRecord.replay(
oracle,start,written)).continuing(this.#record)};this.#work({kind:"loading",cause,compute})}#pick(index,isByKey){if(!this.#isOpen())
return;this.#usesKeys=isByKey;let move=moveTo(this.answer,this.#chosen,index);move?this.#play(actionOf(move)):slideFrom(
this.answer,index)?this.#choose(index===this.#chosen?null:index):this.#refuse(index)}#play(action){let[record,isShared]=[
this.#record,this.#human()==="BOTH"];this.#work({kind:"moving",cause:"move",compute:()=>isShared?record.after(action):record.
afterYours(action)})}#refuse(index){let reason=reasonToRefuse(this.answer,this.#chosen,index);this.#choose(reason==="blo\
cked"?null:this.#chosen,{reason,index})}#choose(index,refusal=null){let isChange=index!==this.#chosen;return[this.#chosen,
this.#refusal]=[index,refusal],this.#draw(),isChange}#applySettings(){let pending=this.#task??this.#failure?.task;if(!pending||
pending.kind==="thinking")return this.#settle("set");this.#draw(),this.#task||this.#events.change("set")}#settle(cause){
let[record,{turn},error]=[this.#record,this.answer,this.#badSetting()];!error&&turn&&!this.#isHuman(turn)&&!this.disabled?
this.#work({kind:"thinking",cause:"move",compute:()=>record.afterComputer(this.level)}):this.#begin(null,error&&{error}),
cause==="move"&&this.#announceMove(record),this.#announceEnd(),!(record!==this.#record||this.#isLoading())&&(this.#events.
change(cause),error&&error===this.error&&this.#events.change("error"))}#badSetting(){if(!["X","O","BOTH"].includes(this.#human()))
return codedError("bad_parameter","human must be X, O or both.");if(!(this.#delay()>=0&&this.#delay()<=LONGEST_DELAY_MS))
return codedError("bad_parameter",`delay must be a number of milliseconds from 0 to ${LONGEST_DELAY_MS}.`);try{return this.#human()!==
"BOTH"&&this.#record.checkLevel(this.level),null}catch(error){return error}}#begin(task,failure=null){this.#requests.abort(),
this.#requests=new AbortController,[this.#task,this.#failure,this.#chosen,this.#refusal]=[task,failure,null,null],this.#draw()}async#work(plan){
let task={...plan};if(this.#begin(task),task.kind==="thinking"&&!this.isConnected||(await(task.kind==="thinking"&&new Promise(
resolve=>setTimeout(resolve,this.#delay()))),task!==this.#task))return;let timer=setTimeout(()=>{task.isLate=!0,this.#draw()},
PATIENCE_MS),{record,error}=await task.compute().then(record2=>({record:record2}),error2=>({error:error2}));clearTimeout(
timer),task===this.#task&&(error?(error.code??="unreachable",SERVICE_FAULTS.includes(error.code)&&console.warn(`<tic-tac\
-toe>: ${error.message}`),this.#begin(null,{error,task}),this.#announceEnd(),error===this.error&&this.#events.change("er\
ror")):(this.#record=record,this.#settle(task.cause)))}#announceMove(record){let[{turn:player},{board,turn}]=record.answers.
slice(-2),{index,action,source}=record.moves.at(-1);this.#events.announce("move",{index,player,board,...action!==void 0&&
{action,source}}),turn||(this.#untoldEnd=record)}#announceEnd(){let ended=this.#untoldEnd;if(!ended||this.#isLoading())return;
this.#untoldEnd=null;let{status,winner,line}=ended.answer;ended.isSameGameAs(this.#record)&&this.#events.announce("gameo\
ver",{status,winner,line})}#draw(){let situation={human:this.#human(),chosen:this.#chosen,refusal:this.#refusal,usesKeys:this.#usesKeys,
error:this.error,lastCell:this.#record.moves.at(-1)?.index,isDisabled:this.disabled,isOpen:this.#isOpen(),isThinking:this.#task?.
kind==="thinking",isWaiting:!!this.#task?.isLate,hints:this.hints,highlight:this.#highlight},canUndo=this.hasPendingMove||
this.#lastHumanMove()>=0,say=speakerOf(this.#messages);this.#view.draw({say,isEnglish:!replacesAny(this.#messages),cells:cellsOf(
this.answer??blankAnswer(this.game),situation),hasLines:this.answer?.game==="3x3-sliding",status:statusText(say,this.#record,
situation),can:{reset:!this.disabled,undo:!this.disabled&&canUndo,retry:!this.disabled&&!!this.#failure},showsRetry:!!(this.#failure||
this.#task?.isRetry),isWaiting:situation.isWaiting})}};for(let name of ATTRIBUTES){let isSwitch=SWITCHES.includes(name);
Object.defineProperty(TicTacToe.prototype,name,{get(){let value=this.getAttribute(name);return isSwitch?value!==null&&value!==
"false":value},set(value){(isSwitch?!value&&value!=="":[null,void 0,!1].includes(value))?this.removeAttribute(name):this.
setAttribute(name,value===!0?"":value)}})}globalThis.customElements&&!customElements.get("tic-tac-toe")&&customElements.
define("tic-tac-toe",TicTacToe);
