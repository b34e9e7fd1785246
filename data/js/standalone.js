// tictactable: the 3x3 engine and <tic-tac-toe>.
// Built from service/js/standalone/main.js by `make js`.
(()=>{var __defProp=Object.defineProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})};var scriptUrl=globalThis.document?.currentScript?.src??"";var actionOf=move=>move.action??move.index,isSlide=move=>actionOf(move)!==move.index;function countShared(actions,others){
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
hasEngine=name=>Object.hasOwn(engines_default,name),hasSlides=name=>engines_default[name]??!1;function gameName(given){let name=trimmed(
String(given)).toLowerCase().replace(/[_ ]/g,"-").replace("\xD7","x"),match=IN_A_ROW.exec(name);if(!match)return hasEngine(
name)?name:null;let[rows,cols]=[Number(match[1]),Number(match[2])],usualK=Math.min(rows,cols),k=Number(match[3]??usualK),
isMisere=!!match[4];return!(Math.min(rows,cols,k)>=SHORTEST_LINE&&k<=Math.max(rows,cols))||rows*cols>(isMisere?MOST_CELLS_IN_MISERE:
MOST_CELLS)?null:`${rows}x${cols}${k===usualK?"":`-k${k}`}${isMisere?"-misere":""}`}function shapeOf(game){let[,rows,cols]=/^\s*(\d)[x\xd7](\d)(?!\d)/i.
exec(game)??[null,3,3];return{rows:Number(rows),cols:Number(cols)}}function blankAnswer(game){let{rows,cols}=shapeOf(game);return{game,board:".".repeat(rows*cols),line:[],moves:[]}}function cellsOf(answer,{
chosen,isOpen,isThinking,hints,highlight,lastCell}){let{cols}=shapeOf(answer.game);return[...answer.board].map((symbol2,index)=>{
let[move,slide2]=[moveTo(answer,chosen,index),slideFrom(answer,index)],hint=hints&&!isThinking?move??(chosen===null?slide2:
null):null;return{index,row:Math.floor(index/cols),col:index%cols,mark:symbol2==="."?null:symbol2,hint,isEnabled:isOpen&&
!!(move??slide2),is:{line:answer.line.includes(index),last:index===lastCell,fading:index===fadingCell(answer),movable:isOpen&&
!!slide2,chosen:index===chosen,target:chosen!==null&&!!move,best:!!hint&&hint.outcome!=="loss"&&actionOf(hint)===answer.
continuation[0],highlight:highlight.includes(index)}}})}var Events=class{#element;#heldChange=null;#isAnnouncing=!1;#wasUndone=!1;constructor(element){this.#element=element}announce(name,detail){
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
"scroll",forgetIfStillShown,{capture:!0})}function listenTo(view,actions){let cells=view.board.children,indexOf2=event=>[...cells].indexOf(event.target.closest("b\
utton")),isByKey=!1;guardDoubleTaps(view.frame),view.board.addEventListener("pointerdown",()=>isByKey=!1),view.board.addEventListener(
"click",event=>{let index=indexOf2(event);index<0||(event.isTrusted&&cells[index].focus({preventScroll:!0}),actions.pick(
index,isByKey))}),view.board.addEventListener("focusin",event=>{for(let cell of cells)cell.tabIndex=cell===event.target?
0:-1}),view.board.addEventListener("keydown",event=>{isByKey=!0;let index=indexOf2(event),step=stepFor(event.key,index%view.
cols,view.cols);step===void 0||event.altKey||event.metaKey||(event.preventDefault(),cells[index+step]?.focus())}),view.frame.
addEventListener("keydown",event=>{event.key!=="Escape"||!actions.cancel()||(event.preventDefault(),event.stopPropagation())});
for(let[name,button]of Object.entries(view.buttons))button.addEventListener("click",()=>button.getAttribute("aria-disabl\
ed")==="false"&&actions[name]())}function stepFor(key,col,cols){return{ArrowLeft:col>0?-1:0,ArrowRight:col<cols-1?1:0,ArrowUp:-cols,
ArrowDown:cols,Home:-col,End:cols-1-col}[key]}var DEFAULT_SERVER=scriptUrl.startsWith("http")?new URL(".",scriptUrl).href:null;async function importEngine(game,failures){
let url=new URL(`engine-${game}.js`,scriptUrl);return url.search=new URL(scriptUrl).search,failures&&url.searchParams.set(
"retry",failures),import(url.href)}var TIMEOUT_MS=1e4,LONGEST_URL=4e3,BAD_INPUT=["bad_parameter","bad_board","impossible_board","bad_move","too_large"],SERVICE_FAULTS=[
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
essage called ${unknown[0]}. messages is an object with any of: ${keys}.`)}var x3_exports={};__export(x3_exports,{TictactableError:()=>TictactableError,analyze:()=>analyze,bestMove:()=>bestMove,readMoves:()=>readMoves,
review:()=>review,rule:()=>rule});var LETTERS="abcdefgh",withCell=(cells,index)=>cells|1<<index,holds=(cells,index)=>(cells&1<<index)!==0;function tabulated(valueOf2){
let values=[];return cells=>values[cells]??=valueOf2(cells)}var firstIndexes=count=>Array.from({length:count},(_,index)=>index),
indexes=tabulated(cells=>{let found=[];for(let index=0;cells>>index!==0;index++)holds(cells,index)&&found.push(index);return found});
function size(cells){let count=0;for(let rest=cells;rest!==0;rest&=rest-1)count++;return count}function gridOf({rows,cols,
lines,symmetries,places}){let count=rows*cols;return{rows,cols,count,lines,symmetries,places,cells:firstIndexes(count),everyCell:2**
count-1,linesThrough:firstIndexes(count).map(index=>lines.filter(line=>holds(line.cells,index))),linesOf:tabulated(marks=>lines.
filter(line=>(line.cells&marks)===line.cells))}}var slide=({count},source,index)=>count*(source+1)+index,targetOf=({count},action)=>action%
count,slidFrom=({count},action)=>action<count?null:Math.floor(action/count)-1;function canonical({symmetries},board){return symmetries.
reduce((one,other)=>{let differs=one.findIndex((index,nth)=>board[index]!==board[other[nth]]);return differs<0||board[one[differs]]<
board[other[differs]]?one:other}).map(index=>board[index]).join("")}var shared_default={dial:[[0,"random"],[20,"easy"],[40,"medium"],[60,"hard"],[100,"perfect"]],empties:["","#","*","-",".",
"?","_","b","blank","e","empty","n","~","\xB7","\u2022","\u2219","\u22C5","\u25A0","\u25A1","\u25A2","\u25AA","\u25AB","\
\u25FB","\u25FC","\u25FD","\u25FE","\u2610","\u2796","\u2B1B","\u2B1C","\u{1F532}","\u{1F533}"],synonyms:[["\u0445","x"],
["\u03C7","x"],["\xD7","x"],["\u2715","x"],["\u2716","x"],["\u2717","x"],["\u2718","x"],["\u274C","x"],["\u274E","x"],["\
\u2573","x"],["\u2613","x"],["\u2A2F","x"],["\u2A09","x"],["\u{1F1FD}","x"],["\u{1F5D9}","x"],["\u043E","o"],["\u03BF","\
o"],["\u0585","o"],["\u25CB","o"],["\u25EF","o"],["\u2B55","o"],["\u3007","o"],["\u2B58","o"],["\u{1F17E}","o"],["\u{1F1F4}",
"o"],["null",""],["none",""],["nil",""],["undefined",""],["nan",""],["na",""],["<na>",""]]};var TictactableError=class extends Error{static name="TictactableError";constructor(code,message,details){super(message),
this.name="TictactableError",this.code=code,Object.assign(this,details)}};function fail(code,message,details){throw new TictactableError(
code,message,details)}var NO_MOVE={problem:"no_move",index:null};var OTHER={X:"O",O:"X"},impossible=(problem,why)=>fail("impossible_board",why,{problem}),tally=({X,O})=>`X has ${size(X)}\
 mark${size(X)===1?"":"s"} and O has ${size(O)}`;function lineMaker(grid,board){let makers=["X","O"].filter(player=>grid.
linesOf(board[player]).length>0);return makers.length>1&&impossible("both_have_lines","X and O both have a line, but the\
 first line ends the game."),makers[0]}function byCounts({grid,lineWins},board,first,turn){let lead=size(board.X)-size(board.
O);Math.abs(lead)>1&&impossible("uneven_marks",`${tally(board)}, but the players take turns.`);let maker=lineMaker(grid,
board),starter=first??OTHER[maker]??turn??"X";lead>0&&(starter="X"),lead<0&&(starter="O");let next=lead===0?starter:OTHER[starter],
isInPlay=!maker&&size(board.X|board.O)<grid.count;if(first&&first!==starter&&impossible("wrong_first",`${tally(board)}, \
so ${starter} started, not ${first}.`),maker===next){let ended=lineWins?"had won":"had made a line";impossible("moved_af\
ter_end",`${OTHER[next]} moved after ${next} ${ended}.`)}return turn&&turn!==next&&isInPlay&&impossible("wrong_turn",`${tally(
board)}, and ${starter} started, so ${next} is to move, not ${turn}.`),starter==="O"&&!first&&!turn&&impossible("first_n\
eeded","O must have started. If so, pass first=O."),next}function rulesOf(kind,game){return{...kind,...game,grid:gridOf(game.grid)}}var SHARED_RULES={position(board,first,given,order){
let turn=this.sideToMove(board,first,given),last=board[OTHER[turn]];return this.grid.linesOf(last).reduce((shared,line)=>shared&
line.cells,this.grid.everyCell)===0&&impossible("separate_lines",`${OTHER[turn]} has lines with no cell in common.`),this.
ordered({turn,mover:board[turn],last,order:void 0},order)},sideToMove(board,first,turn){return byCounts(this,board,first,
turn)},ordered(position,order){return order&&fail("bad_parameter","This game has no order. Leave it out."),position},moves(position){
return emptyCells(this.grid,position)},source:()=>null,moveKeys:()=>null,play(position,action){let source=this.source(position,
action),kept=source===null?position.mover:position.mover-withCell(0,source),target=targetOf(this.grid,action),order=position.
order&&[...position.order.filter(index=>index!==source),target];return{turn:OTHER[position.turn],mover:position.last,last:withCell(
kept,target),order}},ending(position){let made=this.grid.linesOf(position.last);return made.length>0?{winner:this.lineWins?
OTHER[position.turn]:position.turn,line:this.grid.cells.filter(index=>made.some(line=>holds(line.cells,index)))}:emptyCells(
this.grid,position).length>0?null:{winner:null,line:[]}},threats(position){let found=new Map;for(let action of this.moves(
position)){let[line]=this.grid.linesOf(this.play(position,action).last);line&&found.set(targetOf(this.grid,action),line)}
return found},forks(position){let actions=this.moves(position).filter(action=>{let after=this.play(position,action);return!this.
ending(after)&&this.threats(passed(after)).size>1});return this.grid.cells.filter(index=>actions.some(action=>targetOf(this.
grid,action)===index))},liking(position){let{grid}=this,blocks=this.threats(passed(position));return({action})=>{let index=targetOf(
grid,action),linesThrough=grid.linesThrough[index].length;return blocks.has(index)?grid.lines.length+linesThrough:linesThrough}}};
function passed({turn,mover,last,order}){return{turn:OTHER[turn],mover:last,last:mover,order}}function emptyCells(grid,{
mover,last}){return indexes(grid.everyCell-mover-last)}function boardText(grid,{turn,mover,last}){let markAt=index=>holds(
mover,index)?turn:holds(last,index)?OTHER[turn]:".";return grid.cells.map(markAt).join("")}var WON=31,LOSS_IN_2=2-WON,WIN_IN_1=WON-1,WIN_IN_3=WON-3,backUp=score=>Math.sign(score)-score;function scoresOf(grid,table){
let stored=unpack(table.gapsByScore),keyOf=keysOf(grid),lookUp=position=>stored.get(keyOf(position))??0;return table.omitsPlainScores?
withPlainScores(grid,lookUp):lookUp}function unpack(gapsByScore){let stored=new Map;for(let[score,gaps]of gapsByScore){let key=0;
for(let gap of gaps)key+=gap,stored.set(key,score)}return stored}function keysOf({count,symmetries}){let numbersOf=tabulated(
cells=>{if(cells===0)return symmetries.map(()=>0);let highest=31-Math.clz32(cells);return numbersOf(cells-(1<<highest)).
map((number,nth)=>number+3**symmetries[nth][highest])}),numberOfOrder=(order,moved)=>order.reduce((number,index)=>number*
(count+1)+moved[index]+1,0);return({mover,last,order})=>{let[movers,lasts]=[numbersOf(mover),numbersOf(last)],key=1/0;for(let nth=0;nth<
symmetries.length;nth++){let number=order?numberOfOrder(order,symmetries[nth]):movers[nth]+2*lasts[nth];key=Math.min(key,
number)}return key}}function withPlainScores(grid,lookUp){let sideOf=tabulated(cells=>describeSide(grid,cells));return function scoreOf(position){
let{mover,last}=position,[own,other]=[sideOf(mover),sideOf(last)];if(other.hasLine)return-WON;if(own.threats&~last)return WIN_IN_1;
let toBlock=other.threats&~mover;if(size(toBlock)>1)return LOSS_IN_2;if(toBlock)return backUp(scoreOf({mover:last,last:mover|
toBlock}));let paired=0;for(let pair of own.pairs)if(!(pair&last)){if(pair&paired)return WIN_IN_3;paired|=pair}return lookUp(
position)}}function describeSide(grid,cells){let side={hasLine:!1,threats:0,pairs:[]};for(let line of grid.lines){let gap=line.
cells&~cells,missing=size(gap);missing===0&&(side.hasLine=!0),missing===1&&(side.threats|=gap),missing===2&&!side.pairs.
includes(gap)&&side.pairs.push(gap)}return side}function tableMove(rules,position){let best=topBy(scoredMoves(rules,position),move=>move.score);if(best.length===1)return best[0].
action;let liked=topBy(best,rules.liking(position));return topBy(liked,move=>trapsOf(rules,position,move.action))[0].action}
function scoredMoves(rules,position){return rules.moves(position).map(action=>({action,score:backUp(rules.scoreOf(rules.
play(position,action)))}))}function trapsOf(rules,position,action){let after=rules.play(position,action);if(rules.ending(
after))return 0;let outcome=Math.sign(rules.scoreOf(after));return scoredMoves(rules,after).filter(({score})=>LOSS_IN_2<
score&&Math.sign(score)<outcome).length}var pliesToEnd=score=>WON-Math.abs(score);function outcomeOf(score){return score===
0?"draw":score>0?"win":"loss"}function topBy(moves,measure){if(moves.length===1)return moves;let measures=moves.map(measure),
most=Math.max(...measures);return moves.filter((move,nth)=>measures[nth]===most)}var actionsOf=moves=>moves.map(move=>move.
action);var SIGHT={perfect:1/0,ruthless:1/0,hard:4,medium:2,easy:1,random:0},WORD=2**32,CENTRE=4,CORNERS=[0,2,6,8];function choose(rules,{
position,level,seed}){if(level==="perfect"&&seed===null)return tableMove(rules,position);let words=[seed%WORD,Math.floor(
seed/WORD),position.mover,position.last],draw=seed===null?Math.floor(Math.random()*WORD):hash(words),actions=candidates(
rules,position,typeof level=="number"?onDial(level,draw):level);return actions[draw%actions.length]}function onDial(number,draw){
let above=shared_default.dial.findIndex(([place],nth)=>nth>0&&number<=place),[[low,weaker],[high,stronger]]=shared_default.
dial.slice(above-1);return hash([draw])%(high-low)<number-low?stronger:weaker}function candidates(rules,position,level){
if(level==="danbot")return danbotCandidates(rules,position);let seenScore=({score})=>pliesToEnd(score)<=SIGHT[level]?score:
0,best=topBy(scoredMoves(rules,position),seenScore);if(level!=="ruthless")return actionsOf(best);let trickiest=topBy(best,
move=>trapsOf(rules,position,move.action)),[favourite]=topBy(trickiest,rules.liking(position));return[favourite.action]}
function danbotCandidates(rules,position){let actions=rules.moves(position),wins=[...rules.threats(position).keys()],blocks=[
...rules.threats(passed(position)).keys()];for(let cells of[wins,blocks,[CENTRE],CORNERS]){let wanted=actions.filter(action=>cells.
includes(action));if(wanted.length>0)return wanted}return actions}function hash(words){let state=0;for(let word of words)
state=state+word+2654435769>>>0,state=Math.imul(state^state>>>16,2246822507),state=Math.imul(state^state>>>13,3266489909),
state=(state^state>>>16)>>>0;return state}var because=(reason,explanation)=>({reason,explanation});function explain(rules,position,action,loses){let index=targetOf(
rules.grid,action),after=rules.play(position,action),[ownLine]=rules.grid.linesOf(after.last),{reason,place}=placeOf(rules.
grid,position,index),takes=`Takes ${place}square ${index+1}`;if(!rules.lineWins)return because(reason,ownLine?`${takes},\
 which makes a line and loses.`:`${takes}.`);if(ownLine)return because("win",`Completes the ${ownLine.name}.`);let rival=OTHER[position.
turn],rivalLine=rules.threats(passed(position)).get(index);if(rivalLine)return because("block",`Blocks ${rival}'s ${rivalLine.
name}.`);let newThreats=[...rules.threats(passed(after)).keys()].sort((a,b)=>a-b);if(newThreats.length>1)return because(
"fork",`Forks, threatening to win at ${anyOfSquares(newThreats)}.`);let rivalForks=rules.forks(passed(position));return!loses&&
rivalForks.length>0?because("block_fork",`Guards against ${rival}'s fork at ${anyOfSquares(rivalForks)}.`):because(reason,
`${takes}.`)}function placeOf({places,count},position,index){let reason=places[index]==="corner"&&holds(position.last,count-
1-index)?"opposite_corner":places[index],words={center:count%2?"the centre, ":"a middle cell, ",opposite_corner:"the opp\
osite corner, ",corner:"a corner, ",edge:"an edge, "};return{reason,place:words[reason]??""}}function anyOfSquares(cells){
return`square ${anyOf2(cells.map(index=>index+1))}`}function anyOf2(items){return items.length>1?`${items.slice(0,-1).join(
", ")} or ${items.at(-1)}`:`${items[0]}`}function answerTo(rules,question){let{position}=question,{board,turn,status,winner,line}=stateOf(rules,position),answer={
game:rules.name,board,canonical:canonical(rules.grid,board),turn,status,winner,line,outcome:null,plies:0,move:null,after:null,
best_moves:[],safe_moves:[],moves:[],continuation:[]};if(position.order&&(answer.order=position.order),status!=="playing")
return answer;let scored=scoredMoves(rules,position);answer.continuation=continuationFrom(rules,position);let ranked=bestFirst(
scored,answer.continuation[0]);answer.moves=ranked.map(move=>valueOf(rules,position,move)),answer.outcome=answer.moves[0].
outcome,answer.plies=answer.moves[0].plies,answer.best_moves=actionsOf(topBy(scored,move=>move.score)),answer.safe_moves=
actionsOf(topBy(scored,move=>Math.sign(move.score)));let action=choose(rules,question),after=rules.play(position,action);
return answer.move=described(rules,position,action,answer.moves[actionsOf(ranked).indexOf(action)]),answer.after=stateOf(
rules,after),after.order&&(answer.after.order=after.order),answer}function stateOf(rules,position){let board=boardText(rules.
grid,position),end=rules.ending(position);if(!end)return{board,turn:position.turn,status:"playing",winner:null,line:[]};
let{winner,line}=end;return{board,turn:null,status:winner?"won":"drawn",winner,line}}function bestFirst(scored,stored){let first=scored.
find(move=>move.action===stored),others=scored.filter(move=>move!==first);return[first,...others.sort((a,b)=>b.score-a.score)]}
function valueOf(rules,position,{action,score}){let outcome=outcomeOf(score),plies=outcome==="draw"?rules.drawPlies(position):
pliesToEnd(score),value={index:targetOf(rules.grid,action),outcome,plies,traps:trapsOf(rules,position,action)};return Object.
assign(value,rules.moveKeys(position,action))}function described(rules,position,action,{index,outcome,plies,traps}){let{
reason,explanation}=explain(rules,position,action,outcome==="loss"),[row,col]=[Math.floor(index/rules.grid.cols),index%rules.
grid.cols],description={index,square:index+1,row,col,outcome,plies,traps,reason,explanation};return Object.assign(description,
rules.moveKeys(position,action))}function continuationFrom(rules,start){let actions=[],seen=new Set,keyOf=({turn,mover,last,
order})=>`${turn} ${mover} ${last} ${order}`,position=start;for(;!rules.ending(position)&&!seen.has(keyOf(position));){seen.
add(keyOf(position));let action=tableMove(rules,position);actions.push(action),position=rules.play(position,action)}return actions}var BRACKET_OR_QUOTED=/([([{])|([)\]}])|"[^"]*"|'[^']*'|`[^`]*`/g;var STAND_IN=/\p{Cs}/gu;function opened(given){let whole=given,inBrackets=!1,text,groups;for(let depth=0;depth<=4&&([text,
groups]=hideGroups(whole),text.trim()==="\uDC00");depth++)inBrackets="([{".includes(groups[0][0]),whole=groups[0].slice(
1,-1);let groupOf=standIn=>groups[standIn.charCodeAt(0)-56320];return{text,restore:part=>part.replace(STAND_IN,groupOf),
inBrackets}}var isOnlyGroups=text=>/^\p{Cs}+$/u.test(text);function hideGroups(text){let groups=[],hidden="",depth=0,start=0,
copiedTo=0;for(let match of text.matchAll(BRACKET_OR_QUOTED)){let[found,opening,closing]=match;if(depth===0&&(start=match.
index),opening&&depth++,closing&&depth--,depth<0)break;depth===0&&(hidden+=text.slice(copiedTo,start)+String.fromCharCode(
56320+groups.length),copiedTo=match.index+found.length,groups.push(text.slice(start,copiedTo)))}return[hidden+text.slice(
copiedTo),groups]}var SYNONYMS=new Map(shared_default.synonyms),LONGEST_MARK=32,TYPOGRAPHY=[[/[\u2500\u2501\u2550\u254c\u254d\u2504\u2505\u2508\u2509\u2010\u2012\u2013\u2014\u2015\u2212]/g,
"-"],[/[\u2502\u2503\u2551\u254e\u254f\u2506\u2507\u250a\u250b\u00a6]/g,"|"],[/[\u2500-\u2570]/g,"+"],[/[\u2018\u2019]/g,
"'"],[/[\u201c\u201d\u201e\u00ab\u00bb]/g,'"'],[/[\x85\u2028\u2029]/g,`
`],[/\p{Cs}/gu,"\uFFFD"],[/[\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff\u20e3]/g,""],[/\u{1f51f}/gu,"10"],[/(?!\d)\p{Nd}/gu,digitValue],
[/\r\n?|(\\r)?\\n/g,`
`]],DRESS=/\x1b\[[\d;]*m|,\s*dtype=[\p{L}\p{N}_.'<>|]+|(^|[^\p{L}\p{N}_])(np\.|numpy\.|torch\.)?(array|matrix|tensor|str_|u?int\d+|float\d+)(?=\()/gu,
BYTES_PREFIX=/^b(?='[^']*'$)/,WRAPPED=/^(\[.*\]|\(.*\)|\{.*\}|".*"|'.*'|`.*`)$/s,SMALL_NUMBER=/^[-+]?\d{1,2}(\.\d*|,0+)?(e[-+]?\d\d?)?$/,
isList=value=>Array.isArray(value)||ArrayBuffer.isView(value),isBlank=text=>text.trim()==="",lengthOf=text=>[...text].length,
spacedParts=text=>text.match(/\S+/g)??[];function digitValue(digit){let before=0;for(;/\p{Nd}/u.test(String.fromCodePoint(
digit.codePointAt(0)-before-1));)before++;return before%10}function tidy(given){let text=given.normalize("NFKC");for(let[
found,plain]of TYPOGRAPHY)text=text.replace(found,plain);return text=withPlainSpaces(text).toLowerCase(),/[(\x1b]/.test(
text)?text.replace(DRESS,"$1"):text}function symbol(text){let cell=unwrapped(unwrapped(tidy(text).trim().replace(BYTES_PREFIX,
"")).trim()).trim(),number=SMALL_NUMBER.test(cell)&&Number(cell.replace(",","."));return Number.isInteger(number)?String(
BigInt(number)):SYNONYMS.get(cell)??cell}var unwrapped=text=>WRAPPED.test(text)?text.slice(1,-1):text;function textOf2(given){
let value=isList(given)&&given.length===1?given[0]:given;return Object(value)===value?null:String(value)}function readMarks(value){
let parts=typeof value=="string"?splitMarks(unwrapped(withPlainSpaces(value))):value,texts=isList(parts)&&parts.length===
3?Array.from(parts,textOf2):[],isShort=text=>text!==null&&lengthOf(text)<=LONGEST_MARK,symbols=texts.filter(isShort).map(
symbol),[x,o,empty]=symbols;if(new Set(symbols).size===3&&x&&o)return{x,o,empty};fail("bad_parameter","marks must be thr\
ee different symbols, for X, O and empty, such as 1,2,0.")}function splitMarks(text){return text.includes(",")?text.split(
","):lengthOf(text)===3?[...text]:spacedParts(text)}var COORDINATES=["01234567","12345678",LETTERS],MAX_FRAME_LINES=6,isRule=(line,cols)=>line.trim().length>cols&&/^[-=_~*#+|: ]+$/.
test(line)&&/[-=_~*#]{2}|\+/.test(line),isFrame=(line,cols)=>isRule(line,cols)||isBlank(line)&&line.length!==cols;function*drawnRows(grid,lines){
if(lines.length<=grid.rows)return yield lines;let frame=new Set(lines.filter(line=>isFrame(line,grid.cols))),keeping=(...kept)=>lines.
filter(line=>kept.includes(line)||!frame.has(line)),rows=keeping();if(yield rows,rows.length<grid.rows&&frame.size<=MAX_FRAME_LINES)
for(let one of frame)for(let other of frame)yield keeping(one,other);yield withoutPadding(grid,lines),yield withoutCoordinates(
grid,rows)}function withoutPadding(grid,lines){let bands=[[]];for(let line of lines)isRule(line,grid.cols)?bands.push([]):
bands[bands.length-1].push(line);let rows=[];for(let band of bands.filter(band2=>band2.length>0)){let written=band.filter(
line=>/[^ |]/.test(line));if(written.length>1)return[];rows.push(written[0]??band.pop())}return rows}function withoutCoordinates(grid,[
top="",...lines]){let rows=lines.map(line=>line.trimStart()),labels=(text,count)=>COORDINATES.some(each=>each.slice(0,count)===
text),left=rows.map(row=>row[0]).join("");return!labels(top.replace(/[\s|]/g,""),grid.cols)||!labels(left,grid.rows)?[]:
rows.map(row=>row.replace(/^.[ :]?/,""))}var CELL_SEPARATORS=`,;|	/:\\
`,ROW_SEPARATORS=["/","||","|",`;
`,";",`,
`,",","	","\\",":"];function*textCuts(grid,given,words){let whole=stripped(tidy(given),`
`),{text,restore,inBrackets}=opened(whole),lines=text.split(`
`).length;(inBrackets||lines===1||lines>=grid.count)&&(yield*cutAlike(grid,[whole],words));for(let rows of rowSplits(grid,
text))rows.length===grid.rows&&(yield*cutAlike(grid,rows.map(restore),words))}function*rowSplits(grid,text){text.includes(
`
`)&&(yield*drawnRows(grid,stripped(text,`
`).split(`
`)));for(let separator of ROW_SEPARATORS)yield*Object.values(separated(text,separator));yield spacedParts(text),isOnlyGroups(
text)&&(yield[...text])}function*cutAlike(grid,rows,words){let insides=rows.map(opened),pieces=insides.map(({text})=>piecesOf(
text,words));for(let way of Object.keys(pieces[0]))pieces.every(ways=>ways[way]?.length===grid.count/rows.length)&&(yield insides.
flatMap(({restore},nth)=>pieces[nth][way].map(restore).map(symbol)))}function piecesOf(row,words){let ways={};for(let separator of CELL_SEPARATORS)
Object.assign(ways,separated(row,separator));let text=ways["| around"]?.length===1?ways["| around"][0]:row;row===`|${text}\
|`&&text.length>1&&text.includes(" ")&&delete ways["|"],ways.underlined=ways["|"]?.map(cell=>stripped(cell,"_"));let spaced=spacedParts(
text);if(spaced.length>1&&(ways.spaces=spaced),spaced.length===1&&(ways.trimmed=[...spaced[0]],ways.words=spelledOut(spaced[0],
words)),!/[\t\n]/.test(text)){ways.characters=[...text];let evens=ways.characters.filter((_,nth)=>nth%2===0),odds=ways.characters.
filter((_,nth)=>nth%2===1);odds.every(isBlank)&&(ways.evens=evens),evens.every(isBlank)&&(ways.odds=odds)}return ways}function spelledOut(text,words){
let pieces=[],rest=text;for(;rest;){let[character]=rest,piece=words.find(word=>rest.startsWith(word))||character;pieces.
push(piece),rest=rest.slice(piece.length)}return pieces}function separated(text,separator){if(!text.includes(separator))
return{};let parts=text.split(separator),ways={[separator]:parts},[first,...afterFirst]=parts,beforeLast=[...parts],last=beforeLast.
pop();return isBlank(last)&&!beforeLast.includes(last)&&(ways[`${separator} after`]=beforeLast),separator==="|"&&isBlank(
first)&&(afterFirst.includes(first)||(ways["| before"]=afterFirst),isBlank(last)&&(ways["| around"]=parts.slice(1,-1))),
ways}function stripped(text,character){let start=0,end=text.length;for(;text[start]===character;)start++;for(;text[end-1]===
character;)end--;return text.slice(start,end)}var MAX_BOARD_LENGTH=2e3,EMPTIES=[...shared_default.empties,"0"],PLAIN_BOARD=/^[XO.]*$/,NOT_A_CELL="A cell is a list or \
an object. Send one symbol.",PASS_MARKS="Pass marks, its symbols for X, O and empty, such as 1,2,0 or 2,1,0 or 1,-1,0.",
badBoard=why=>fail("bad_board",why);function misshapen({rows,cols,count}){let example="XX..O".padEnd(count,".");badBoard(
`A board is ${count} cells or ${rows} rows of ${cols}, empty ones too: text such as ${example}, or a list.`)}function readBoard(grid,board,marks){
let isPlain=typeof board=="string"&&board.length===grid.count&&PLAIN_BOARD.test(board);if(!marks&&isPlain)return sidesOf(
board);let cuts=[...cutsOf(grid,board,marks)];cuts.length===0&&misshapen(grid);let boards=[...new Set(cuts.flatMap(cells=>meanings(
cells,marks)))];if(boards.length===0){let found=[...new Set(cuts[0])].map(each=>JSON.stringify(each.slice(0,30)));badBoard(
`The board has ${found.join(", ")}. ${PASS_MARKS}`)}let likely=boards.filter(each=>leadOn(each)<=1);return likely.length>
1&&badBoard(`The board can be read as ${likely.join(" or ")}. Send one.`),sidesOf(boards.sort((a,b)=>leadOn(a)-leadOn(b))[0])}
function sidesOf(board){let sides={X:0,O:0};for(let index=0;index<board.length;index++)board[index]==="X"&&(sides.X=withCell(
sides.X,index)),board[index]==="O"&&(sides.O=withCell(sides.O,index));return sides}function leadOn(board){let{X,O}=sidesOf(
board);return Math.abs(size(X)-size(O))}function meanings(cells,marks){let players=[marks??{x:"x",o:"o"}];!marks&&!cells.
includes("o")&&players.push({x:"x",o:"0"});let empties=marks?[marks.empty]:EMPTIES;return players.flatMap(({x,o})=>{let restIs=wanted=>cells.
every((cell,index)=>[x,o,wanted(index)].includes(cell));return empties.some(empty=>restIs(()=>empty))||firstNumbers(cells,
x,o).some(first=>restIs(index=>String(first+index)))?cells.map(cell=>".XO"[1+[x,o].indexOf(cell)]).join(""):[]})}function firstNumbers(cells,x,o){
return x==="x"&&o==="0"&&!cells.every(cell=>/^[012]$/.test(cell))?[1]:[x,o].some(mark=>/^\d+$/.test(mark))?[]:[0,1]}function cutsOf(grid,given,marks){
let words=["-1",...Object.values(marks??{})].sort((a,b)=>b.length-a.length),board=given;for(let depth=0;depth<4&&isList(
board)&&board.length===1;depth++)board=board[0];if(typeof board=="string"||Number.isSafeInteger(board))return textCuts(grid,
checkedTexts([board])[0],words);if(Number.isInteger(board)&&badBoard("So long a number may have been rounded. Send the b\
oard as text."),isList(board)||misshapen(grid),board.length===grid.count)return[checkedTexts(board).map(symbol)];board.length!==
grid.rows&&misshapen(grid);let rows=[...board];return rows.every(row=>isList(row)&&row.length===grid.cols)?[checkedTexts(
rows.flatMap(row=>[...row])).map(symbol)]:cutAlike(grid,checkedTexts(rows).map(tidy),words)}function checkedTexts(items){
let length=0;return Array.from(items,item=>{let text=textOf2(item)??badBoard(NOT_A_CELL);return length+=typeof item=="st\
ring"||isList(item)?lengthOf(text):1,length>MAX_BOARD_LENGTH&&badBoard(`Send at most ${MAX_BOARD_LENGTH} characters.`),text})}var MOVE_LABEL=/^(?:game|match|episode) ?#?\d{1,9} ?:|\b(?:move|turn|ply|step) ?#?\d{1,4} ?[:.)]|\bplayer (?=[xo]\b)/g,MOVE_VERB=/\b([xo]) +(?:plays|played|moves|moved|takes|took|marks|places)(?: (?:at|to|on|in))?\b/g,
MOVE_NUMBER=/(?<![\w.])(\d{1,4})\.(?!\d)/,BARE_PAIR=/(?<![\d.,([-])(\d), ?(\d)(?![\d.)\]-]|,\d)/g;function plainList(given,{
grid:{rows,cols},hasSlides:hasSlides2}){let text=withoutMoveNumbers(withoutWords(given));return rows*cols<=9&&!hasSlides2&&
/^0*[1-9]\d+$/.test(text)?[...text].join(" "):holdsBarePairs(text,Math.max(rows,cols))?text.replace(BARE_PAIR,"($1,$2)"):
text}function plainMove(given){return withoutWords(given).replace(/^\d{1,4}\.\s+/,"")}function withoutWords(text){return text.
replace(MOVE_LABEL,"").replace(MOVE_VERB,"$1").trim()}function withoutMoveNumbers(text){let[before,...parts]=text.split(
MOVE_NUMBER),numbers=parts.filter((_,nth)=>nth%2===0),moves=parts.filter((_,nth)=>nth%2===1).map(withoutOuterSeparators),
countsUp=numbers.every((number,nth)=>Number(number)===nth+1);return numbers.length>0&&countsUp&&moves.every(Boolean)&&!before?
moves.join(" "):text}function withoutOuterSeparators(text){return/[^ \t\n,;](?:.*[^ \t\n,;])?/s.exec(text)?.[0]??""}function holdsBarePairs(text,largest){
let numbers=[...text.matchAll(BARE_PAIR)].flatMap(([,row,col])=>[row,col]),first=numbers.slice(0,6);return numbers.length>
2&&new Set(first).size<first.length&&Math.max(...first)<=largest&&!/\d/.test(text.replace(BARE_PAIR,""))}var MAX_MOVES=2e3,MAX_MOVES_LENGTH=2e5,MAX_MOVE_LENGTH=200,PLAYER_KEYS=["player","mark","side","turn"],CELL_KEYS=["index",
"cell","square","action","move","position","to"],EXAMPLES="Write a cell such as 4, (1,1) or b2.",NUMBER=/[-+]?\d{1,9}(?:\.\d{0,20})?/.
source,CELL=`[a-np-wyz]\\d{1,2}|${NUMBER}`,PAIR=`[([]\\s*(${NUMBER})(?:\\s*,\\s*|\\s+)(${NUMBER})\\s*[)\\]]`,MOVE=new RegExp(
`^(?:([xo])\\s*(?:[:=]\\s*)?)?(?:${PAIR}|(${CELL})(?:-(${CELL}))?)`),PARTING=/^(?:\s*(?:->|[,;>\u2192])\s*(?=\S)|\s+-\s+|\s+|(?=[xo([])|$)/,
LONE_PAIR=/^[([]\s*[([][^,;\s]+(?:\s*,\s*|\s+)[^,;\s]+\s*[)\]]\s*[)\]]$/,FLAT_LIST=/^[()[\]]*(?![()[\]])([^()[\]]*)[()[\]]*$/,
isObject=value=>typeof value=="object"&&value!==null&&!isList(value),playerOf=mark=>mark==="x"||mark==="o"?mark.toUpperCase():
null;function writtenMoves(value,game){let moves=[];for(let move of typeof value=="string"?inText(value,game):inList(value))
moves.push(move),moves.length>MAX_MOVES&&fail("too_large",`Over ${MAX_MOVES} moves came. Send fewer.`);return moves}function*inList(value){
let items=isObject(value)||Number.isInteger(value)?[value]:value;isList(items)||fail("bad_parameter","Moves come as a li\
st such as [4, 1, 0].");for(let[nth,item]of items.entries())yield fromItem(item)??fail("bad_move",`Move ${nth+1} is not \
one move. ${EXAMPLES}`,NO_MOVE)}function*inText(given,game){given.length>MAX_MOVES_LENGTH&&fail("too_large",`Over ${MAX_MOVES_LENGTH}\
 characters came. Send fewer.`);let text=tidy(given).trim();if(/^[([{].*["']/s.test(text))return yield*inList(printedList(
text));let rest=plainList(unenclosed(text),game);for(;rest;){let move=firstMove(rest),parting=move&&PARTING.exec(rest.slice(
move.text.length));parting||fail("bad_parameter",`'${rest.slice(0,30)}' is not a move. ${EXAMPLES}`),yield move,rest=rest.
slice(move.text.length+parting[0].length)}}function printedList(text){let inJson={"'":'"',"(":"[",")":"]",none:"null"};try{
return JSON.parse(text.replace(/['()]|none/g,found=>inJson[found]))}catch{fail("bad_parameter","This is not a list of mo\
ves. Close each quote and bracket.")}}function unenclosed(text){let flat=FLAT_LIST.exec(text);return flat&&!LONE_PAIR.test(
text)?flat[1]:/^[([].*[)\]]$/s.test(text)&&!MOVE.test(text)?text.slice(1,-1):text}function fromItem(value){if(isObject(value))
return fromObject(value);let given=isList(value)&&value.length===2?`(${value})`:String(value);if(given.length>MAX_MOVE_LENGTH)
return null;let text=plainMove(tidy(given)),move=firstMove(text);return move?.text===text?move:null}function fromObject(given){
let present=Object.entries(given).filter(([,value])=>value!=null),fields=Object.fromEntries(present.map(([key2,value])=>[
key2.toLowerCase(),value])),col=fields.col??fields.column,isPair="row"in fields&&col!==void 0,key=isPair?null:CELL_KEYS.
find(key2=>key2 in fields),cell=isPair?[fields.row,col]:fields[key],move=isObject(cell)?null:fromItem(cell),from=key==="\
action"?void 0:fields.source??fields.from,source=from===void 0?move?.source:!isObject(from)&&fromItem(from);if(!move||from!==
void 0&&!source)return null;let player=PLAYER_KEYS.map(key2=>playerOf(symbol(String(fields[key2])))).find(Boolean);return{
...move,source,base:key==="square"?1:move.base,player:player??move.player}}function firstMove(given){let match=MOVE.exec(
given);if(!match)return null;let[text,mark,row,col,before,after]=match,move={text,player:playerOf(mark)};if(row)return{...move,
numbers:[row,col].map(Number)};if(!after)return{...move,...cellOf(before)};let[source,cell]=[before,after].map(cellOf);return source.
base!==cell.base?null:cell.base?{...move,...cell,source}:{...move,numbers:[before,after].map(Number),isHyphenated:!0}}function cellOf(text){
if(!isNaN(text))return{numbers:[Number(text)]};let col=text.charCodeAt(0)-97+1;return{numbers:[Number(text.slice(1)),col],
base:1}}var MOST_BRACKETS=4,BARE_PAIR2=/(?<![\w.+-])([-+]?\d+(?:\.\d+)?)(?:\s*,\s*|\s+)([-+]?\d+(?:\.\d+)?)$/;function oneMove(given){
let value=typeof given=="string"?parsedIfJson(given):given;return isList(value)&&value.length===1&&([value]=value),isObject(
value)&&(value=Object.fromEntries(Object.entries(value).map(([key,each])=>[key,asOneItem(each)]))),fromItem(asOneItem(value))??
fail("bad_move",`That is not one move. ${EXAMPLES}`,NO_MOVE)}function parsedIfJson(text){if(!/^\s*[[{].*["']/s.test(text))
return text;try{return JSON.parse(text.includes('"')?text:text.replaceAll("'",'"'))}catch{return text}}function asOneItem(value){
if(typeof value!="string"||value.length>MAX_MOVE_LENGTH)return value;let text=tidy(value).trim();for(let depth=0;depth<MOST_BRACKETS;depth++)
/^(\[.*\]|\(.*\))$/s.test(text)&&(text=text.slice(1,-1).trim());return text.replace(BARE_PAIR2,"($1,$2)")}function replay(rules,start,moves,base){let{position,fault,details}=replayed(rules,start,moves,base);if(!fault)return position;
let isPlain=moves.length===1&&meaningOf(moves[0],base,rules).action!==null,advice=` Every move is legal if cells count f\
rom ${base?"0, as moves":"1, as squares"}.`;fail("bad_move",isPlain||replayed(rules,start,moves,1-base).fault?fault:fault+
advice,details)}function replayed(rules,start,moves,base){let position=start;for(let[nth,move]of moves.entries()){let{action,
fault,details}=actionOf2(rules,position,move,base);if(fault)return{fault:`Move ${nth+1}: ${fault}`,details:{...details,moveNumber:nth+
1}};position=rules.play(position,action)}return{position}}function actionOf2(rules,position,move,base,isForPlayer=!1){let{
rows,cols,count}=rules.grid,{index,source,action}=meaningOf(move,base,rules),refusal=(problem,fault)=>({fault,details:{problem,
index:action===null?null:index}}),where=word=>isForPlayer?"":` ${word} ${boardText(rules.grid,position)}`,subject=isForPlayer?
"That":`'${move.text}'`;if(rules.ending(position))return refusal("game_over",`The game is over${where("at")}.`);if(move.
player&&move.player!==position.turn)return refusal("out_of_turn",`${position.turn} is to move, not ${move.player}.`);if(action===
null){let highest=length=>length-1+base,span=`${base} to ${highest(count)}, (${base},${base}) to (${highest(rows)},${highest(
cols)})`;return refusal("off_board",`${subject} is not a cell. Give one from ${span} or a1 to ${LETTERS[cols-1]}${rows}.`)}
let isSourceRight=source===void 0||source===rules.source(position,action);return rules.moves(position).includes(action)&&
isSourceRight?{action}:holds(position.mover|position.last,index)?refusal("not_allowed",`${nameOfCell(rules,index,move,base)}\
 is taken${where("on")}.`):refusal("not_allowed",`${subject} is not legal${where("on")}. ${rules.rule}`)}function nameOfCell({
grid,hasSlides:hasSlides2},index,move,base){let start=move.base??base,[row,col]=[Math.floor(index/grid.cols),index%grid.
cols];return move.numbers.length===1||hasSlides2&&move.isHyphenated?`${start?"Square":"Index"} ${index+start}`:move.base?
`Cell ${LETTERS[col]}${row+1}`:`Row ${row+start}, column ${col+start}`}function meaningOf(written,base,{grid,hasSlides:hasSlides2}){
let move=hasSlides2&&!written.source?asSlide(written,base,grid):written,index=indexOf(move,base,grid),source=move.source&&
indexOf(move.source,base,grid);return index===null||source===null?{index,source,action:null}:{index,source,action:hasSlides2&&
move.source?slide(grid,source,index):index}}function asSlide(move,base,grid){let between=(source2,index)=>({...move,source:{
numbers:[source2]},numbers:[index]});if(move.isHyphenated)return between(...move.numbers);let[action]=move.numbers,source=slidFrom(
grid,action);return!base&&!move.base&&move.numbers.length===1&&Number.isInteger(source)&&source<grid.count&&source!==targetOf(
grid,action)?between(source,targetOf(grid,action)):move}function indexOf(move,base,{rows,cols}){let places=move.numbers.
map(number=>number-(move.base??base)),isBelow=(place,limit)=>Number.isInteger(place)&&place>=0&&place<limit;if(places.length===
1)return isBelow(places[0],rows*cols)?places[0]:null;let[row,col]=places;return isBelow(row,rows)&&isBelow(col,cols)?row*
cols+col:null}var OPTION_NAMES=["first","turn","marks","game","level","seed","order","moves","squares","play","play_square"],REVIEW_NAMES=[
"first","game","squares"],PLAYERS=["X","O"],TOP_OF_DIAL=shared_default.dial.at(-1)[0],isMissing=value=>value==null,isAbsent=value=>isMissing(
value)||value==="";function wholeNumber(value){let text=typeof value=="object"?"":trimmed(String(value));return/^\d{1,16}(\.0)?$/.
test(text)?Number(text):NaN}function readQuestion(rules,board,given){let options=given??{};checkIsObject(rules,options),
checkNames(options,OPTION_NAMES);let seed=readSeed(options.seed);checkGame(rules,options.game);let first=oneOf(PLAYERS,"\
first",options.first),turn=oneOf(PLAYERS,"turn",options.turn),marks=isAbsent(options.marks)?null:readMarks(options.marks),
level=readLevel(rules,options.level),order=isAbsent(options.order)?null:readOrder(options.order,rules);[board,options.moves,
options.squares,options.play,options.play_square].every(isMissing)&&fail("bad_board","board or moves is required.");let cells=isMissing(
board)?{X:0,O:0}:readBoard(rules.grid,board,marks),{moves,base}=movesIn(options,rules),start=startOf(rules,cells,first,turn,
order,moves[0]?.player),before=replay(rules,start,moves,base),action=playedAction(rules,before,options);return action===
null?{position:before,level,seed}:{position:rules.play(before,action),level,seed,played:{before,action}}}function readGame(rules,listed2,given){
let options=given??{};checkIsObject(rules,options),checkNames(options,REVIEW_NAMES),checkGame(rules,options.game);let{squares}=options;
isMissing(listed2)&&(isMissing(squares)||typeof squares=="boolean")&&fail("bad_parameter","Pass the game's moves, such a\
s [4, 1, 0].");let first=oneOf(PLAYERS,"first",options.first),{moves,base}=movesIn({moves:listed2,squares},rules);return{
start:startOf(rules,{X:0,O:0},first,null,null,moves[0]?.player),moves,base}}function playedAction(rules,position,{play,play_square:square}){
if(isMissing(play)&&isMissing(square))return null;!isAbsent(play)&&!isAbsent(square)&&fail("bad_parameter","Send either \
play, from 0, or play_square, from 1.");let base=isAbsent(square)?0:1,{action,fault,details}=actionOf2(rules,position,oneMove(
base?square:play),base,!0);return fault?fail("bad_move",fault,details):action}function movesIn({moves,squares},game){return typeof squares==
"boolean"?{moves:writtenMoves(moves??[],game),base:Number(squares)}:isAbsent(squares)?{moves:writtenMoves(moves??[],game),
base:0}:(isAbsent(moves)||fail("bad_parameter","Send either moves, from 0, or squares, from 1."),{moves:writtenMoves(squares,
game),base:1})}function startOf(rules,cells,first,turn,order,marked){try{return rules.position(cells,first,first||turn?turn:
marked,order)}catch(error){if(error.code!=="impossible_board")throw error;return rules.position(cells,first,turn,order)}}
function checkIsObject(rules,options){if(typeof options=="object")return;let typed=String(options).trim().toLowerCase(),
level=rules.levels.find(each=>each===typed),example=level?`{ level: "${level}" }`:`{ turn: "${typed==="x"?"X":"O"}" }`;fail(
"bad_parameter",`The second argument is an object of options. Pass one such as ${example}.`)}function checkNames(options,names){
let isValid=name=>names.includes(name)||name.startsWith("_");Object.keys(options).every(isValid)||fail("bad_parameter",`\
Options come as an object, and the valid names are ${names.join(", ")}.`)}function readLevel(rules,value){if(isAbsent(value))
return"perfect";let number=wholeNumber(value);return number<=TOP_OF_DIAL?number:oneOf(rules.levels,"level",value,`, or a\
 whole number from 0 to ${TOP_OF_DIAL}`)}function readSeed(value){if(isAbsent(value))return null;let seed=wholeNumber(value);
return Number.isSafeInteger(seed)||fail("bad_parameter",`seed must be a whole number from 0 to ${Number.MAX_SAFE_INTEGER}\
.`),seed}function readOrder(value,game){try{let cells=writtenMoves(value,game).map(move=>move.source?null:indexOf(move,0,
game.grid));if(!cells.includes(null))return cells.length>0?cells:null}catch(error){if(error.code==="too_large")throw error}
fail("bad_parameter",`order must list cells from 0 to ${game.grid.count-1}, such as 4,0,8.`)}function checkGame(rules,given){
if(isAbsent(given))return;let name=gameName(given);if(name===rules.name)return;fail(name?"no_table":"bad_parameter",`Thi\
s engine has only ${rules.name}. Ask the service for others.`)}function oneOf(words,name,value,orElse=""){if(isAbsent(value))
return null;let typed=typeof value=="string"?trimmed(value).toLowerCase():null,word=words.find(each=>each.toLowerCase()===
typed);return word||fail("bad_parameter",`${name} must be one of ${words.join(", ")}${orElse}.`),word}var FORK_PLIES=3;function reviewOf(rules,{start,moves,base}){let end=rules.ending(replay(rules,start,moves,base)),position=start,
graded=moves.map(move=>{let before=position,{action}=actionOf2(rules,before,move,base);return position=rules.play(before,
action),gradedMove(rules,before,action)});return end?{moves:graded,status:end.winner?"won":"drawn",winner:end.winner}:{moves:graded,
status:"playing",winner:null}}function gradedMove(rules,position,action){let scored=scoredMoves(rules,position),bestMoves=topBy(
scored,move=>move.score),best=bestMoves[0].score,{score}=scored.find(move=>move.action===action),isMistake=each=>outcomeOf(
each)!==outcomeOf(best),better=describeMoves(rules.grid,actionsOf(bestMoves)),grade=score===best?"best":"safe",{explanation}=explain(
rules,position,action,score<0);return isMistake(score)?(grade="mistake",explanation=`${describeMistake(rules,position,action,
best,score)}; play ${better} instead.`):best<0?explanation=`The game was already lost${grade==="best"?"":`, though ${better}\
 holds out longer`}. ${explanation}`:grade==="safe"&&(explanation=`${explanation.slice(0,-1)}, but ${better} wins sooner\
.`),{player:position.turn,index:targetOf(rules.grid,action),grade,best_moves:actionsOf(bestMoves),explanation,outcome_before:outcomeOf(
best),outcome_after:outcomeOf(score),chance:scored.some(move=>isMistake(move.score)),kind:grade==="mistake"?kindOfMistake(
rules,position,rules.play(position,action)):null,...rules.moveKeys(position,action)}}function kindOfMistake(rules,position,after){
return rules.scoreOf(position)===WON-1?"missed_win":rules.scoreOf(after)===WON-1?"missed_block":winsByFork(rules,position)?
"missed_fork":winsByFork(rules,after)?"allowed_fork":"other"}function winsByFork(rules,position){return!rules.lineWins||
rules.scoreOf(position)!==WON-FORK_PLIES?!1:topBy(scoredMoves(rules,position),move=>move.score).some(({action})=>rules.threats(
passed(rules.play(position,action))).size>1)}function describeMistake(rules,position,action,best,score){if(rules.ending(
rules.play(position,action))?.winner)return"Makes a line and loses";let fault=describeFault(rules,position,action,best,score);
return best>0&&score<0?`${fault}, and loses`:fault}function describeFault(rules,position,action,best,score){let after=rules.
play(position,action),opponent=after.turn;if(!rules.lineWins)return best>0?"Misses a forced win":`Lets ${opponent} force\
 a win`;let win=firstThreat(rules,position);if(win)return`Misses the win on the ${win.line.name}`;let threat=firstThreat(
rules,after);if(threat)return`${threat.cell===rules.source(position,action)?"Opens":"Fails to block"} ${opponent}'s ${threat.
line.name}`;let plies=best>0?pliesToEnd(best):pliesToEnd(score)-1,length=`${(plies+1)/2} moves`;if(!rules.fillsBoard)return best>
0?`Misses a win in ${length}`:`Lets ${opponent} force a win in ${length}`;if(best>0)return plies===FORK_PLIES?"Misses a \
fork that wins":`Misses a fork and a win in ${length}`;if(plies>FORK_PLIES)return`Lets ${opponent} force a fork and win \
in ${length}`;let forks=actionsOf(topBy(scoredMoves(rules,after),move=>move.score));return`Lets ${opponent} fork at ${anyOfSquares(
forks)}`}function firstThreat(rules,position){let threats=rules.threats(position),cell=Math.min(...threats.keys());return threats.
size>0?{cell,line:threats.get(cell)}:null}function describeMoves(grid,actions){return slidFrom(grid,actions[0])===null?anyOfSquares(
actions):anyOf2(actions.map(action=>`${slidFrom(grid,action)+1}-${targetOf(grid,action)+1}`))}function createEngine(kind,game){let rules=rulesOf(kind,game);rules.scoreOf=scoresOf(rules.grid,game.table);function analyze2(board,options){
let question=readQuestion(rules,board,options),{played}=question,answer=answerTo(rules,question);return played?{...answer,
played:gradedMove(rules,played.before,played.action)}:answer}function bestMove2(board,options){let question=readQuestion(
rules,board,options);return rules.ending(question.position)?null:choose(rules,question)}function review2(moves,options){
return reviewOf(rules,readGame(rules,moves,options))}function readMoves2(options,rows,cols){let game2=options.game||rules.
name,shape=shapeOf(game2),grid={rows:rows??shape.rows,cols:cols??shape.cols},named={grid:{...grid,count:grid.rows*grid.cols},
hasSlides:hasSlides(gameName(game2))},{moves,base}=movesIn(options,named);return moves.map(move=>{let{index,action}=meaningOf(
move,base,named);return{index,action,player:move.player}})}return{analyze:analyze2,bestMove:bestMove2,readMoves:readMoves2,
review:review2,rule:rules.rule}}var KIND={...SHARED_RULES,drawPlies(position){return emptyCells(this.grid,position).length}};var x3_default={name:"3x3",rule:"3 in a row wins.",lineWins:!0,fillsBoard:!0,hasSlides:!1,slides:[],levels:["perfect","r\
uthless","hard","medium","easy","random","danbot"],grid:{rows:3,cols:3,lines:[{cells:7,name:"top row"},{cells:56,name:"m\
iddle row"},{cells:448,name:"bottom row"},{cells:73,name:"left column"},{cells:146,name:"middle column"},{cells:292,name:"\
right column"},{cells:273,name:"diagonal from the top left"},{cells:84,name:"diagonal from the top right"}],symmetries:[
[0,1,2,3,4,5,6,7,8],[2,1,0,5,4,3,8,7,6],[6,7,8,3,4,5,0,1,2],[8,7,6,5,4,3,2,1,0],[0,3,6,1,4,7,2,5,8],[6,3,0,7,4,1,8,5,2],
[2,5,8,1,4,7,0,3,6],[8,5,2,7,4,1,6,3,0]],places:["corner","edge","corner","edge","center","edge","corner","edge","corner"]},
table:{omitsPlainScores:!0,gapsByScore:[[-27,[1978]],[26,[7,4,6,16,12,18,6,18,534,126,474]]]}};var{analyze,bestMove,readMoves,review,rule}=createEngine(KIND,x3_default);var failuresByGame=new Map;async function loadEngine(game){let failures=failuresByGame.get(game)??0,timer,deadline=new Promise(
(_,reject)=>{let error=codedError("unreachable",`The engine of ${game} did not load in time.`);timer=setTimeout(reject,TIMEOUT_MS,
error)}),engine=null;try{return engine=await Promise.race([importEngine(game,failures).catch(()=>null),deadline]),engine}finally{
clearTimeout(timer),engine||failuresByGame.set(game,failures+1)}}var MOVES_IN_A_REQUEST=250;async function openOracle({game,server,first},signalNow=()=>new AbortController().signal){let name=engineName(
game??""),engine=name==="3x3"?x3_exports:name&&await loadEngine(name);return{async ask(...questions){let asked=questions.
map(question=>withoutBlanks({first,...question}));return engine?asked.map(({board,...options})=>engine.analyze(board,options)):
askService(server,game,asked,{lacksEngine:name!==null,signal:signalNow()})},stride:engine?1:MOVES_IN_A_REQUEST,rule:engine?.
rule,review:engine?.review,read:written=>readMoves({...written,game}),checkLevel:level=>(engine??x3_exports).bestMove(null,
{moves:[],level})}}function engineName(game){let name=gameName(game.trim()||"3x3");return hasEngine(name)?name:null}function withoutBlanks(question){
let isBlank2=value=>value==null||value.length===0;return Object.fromEntries(Object.entries(question).filter(([,value])=>!isBlank2(
value)))}var PALETTES={light:{background:"#fff",cell:"#f0eee9",text:"#1f2328",x:"#1d5fd0",o:"#c2410c",win:"#116b37",loss:"#b3202c",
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
define("tic-tac-toe",TicTacToe);globalThis.tictactable={...x3_exports,TicTacToe};})();
