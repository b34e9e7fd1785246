// tictactable: the service's page.
// Built from service/js/page/main.js by `make js`.
import"./embed.js";import{$ as $6}from"./panels.js";var actionOf=move=>move.action??move.index,isSlide=move=>actionOf(move)!==move.index,positionOf=({board,turn,order})=>({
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
this.#oracle,this.answers.slice(0,count+1),this.moves.slice(0,count),this.moves[count])}};var verdictOf=({outcome})=>({win:"Wins",draw:"Draws",loss:"Loses"})[outcome];function lengthOf({outcome,plies}){let count=Math.
ceil(plies/2);return outcome==="draw"?"":`in ${count} ${count===1?"move":"moves"}`}import{$,reveal,write}from"./panels.js";import*as classicEngine from"./engine.js";var DEFAULT_SETTINGS={level:"medium",human:"X",analysis:!1},NEW_GAME={game:"3x\
3",first:"X",board:"",turn:"",order:"",played:{moves:[]},step:null},PEOPLE=["both","link"],MOST_MOVES_IN_A_LINK=1200,LEVELS=[
"random","easy","medium","danbot","hard","perfect","ruthless"],WORDS_FOR_OFF=["","0","false","off","no"];function readAddress(search){
let query=new URLSearchParams(search),text=name=>query.get(name)||"",listed=name=>query.getAll(name).length>1?query.getAll(
name):text(name),word=(name,words)=>{let found=words.find(each=>each.toLowerCase()===text(name).toLowerCase());if(found||
!text(name))return found;throw new Error(`${name} must be one of ${words.join(", ")}, not \u201C${text(name).slice(0,40)}\
\u201D.`)};if(!/^\d*$/.test(text("step")))throw new Error("step must be a number of moves, such as 2.");let[moves,squares]=[
listed("moves"),listed("squares")],marked=classicEngine.readMoves({moves,squares})[0]?.player;return{settings:{level:word(
"level",LEVELS)??DEFAULT_SETTINGS.level,human:word("human",["X","O",...PEOPLE])??DEFAULT_SETTINGS.human,analysis:!WORDS_FOR_OFF.
includes(text("analysis").toLowerCase())},game:{game:text("game")||NEW_GAME.game,first:word("first",["X","O"])??(!text("\
board")&&marked||NEW_GAME.first),board:text("board"),turn:text("turn"),order:text("order"),played:squares?{squares}:{moves},
step:text("step")?Number(text("step")):null}}}function addressOf({level,human,analysis},{game,first,board,turn,order,played,
step}){let values={game,level,human,first,board,turn,order,analysis:analysis?1:"",...played,step},defaults={...NEW_GAME,
...DEFAULT_SETTINGS},url=new URL(location.pathname,location.origin);return url.search=queryOf(Object.entries(values).filter(
([name,value])=>value!==defaults[name])),url.href}function queryOf(pairs){let given=pairs.filter(([,value])=>String(value??
"")!=="");return String(new URLSearchParams(given)).replaceAll("%2C",",")}function startOf({game,first,board,turn,order}){
return{game,first:turn?null:first,board,turn,order}}var DEFAULT_SERVER=import.meta.url.startsWith("http")?new URL(".",import.meta.url).href:null;async function importEngine(game){
return import(new URL(`engine-${game}.js`,import.meta.url).href)}import*as classicEngine2 from"./engine.js";var TIMEOUT_MS=1e4,LONGEST_URL=4e3,SERVICE_CODES=["bad_parameter","bad_board","impossible_board","bad_move","too_large",
"no_table","bad_table","not_found","method_not_allowed","internal_error"],codedError=(code,message)=>Object.assign(new Error(
message),{code}),isAnswer=reply=>typeof reply?.board=="string"&&Array.isArray(reply.moves),isRefusal=reply=>SERVICE_CODES.
includes(reply?.error?.code)&&typeof reply.error.message=="string";async function askService(given,game,questions){let server=given||
DEFAULT_SERVER;if(!server)throw codedError("unreachable",`${game} needs the service. Set the server attribute to its add\
ress.`);let replies=await fetchReplies(server,game,questions).catch(()=>[]),refusal=replies.find(isRefusal);if(refusal)throw codedError(
refusal.error.code,refusal.error.message);if(replies.length===questions.length&&replies.every(isAnswer))return replies;throw codedError(
"unreachable",`${game} needs the service, and ${server} did not answer.`)}function baseOf(server){return new URL(server.
replace(/\/*$/,"/"),document.baseURI)}async function fetchReplies(server,game,questions){let signal=AbortSignal.timeout(
TIMEOUT_MS),url=new URL("move",baseOf(server));for(let[name,value]of Object.entries({...questions[0],game}))url.searchParams.
set(name,typeof value=="string"?value:JSON.stringify(value));if(questions.length===1&&url.href.length<=LONGEST_URL)return[
await(await fetch(url,{signal})).json()];let body=JSON.stringify({game,boards:questions}),reply=await(await fetch(new URL(
"analyze",url),{method:"POST",body,signal})).json();return Array.isArray(reply.results)?reply.results:[reply]}var MOVES_IN_A_REQUEST=250;function shapeOf(game){let[,rows,cols]=/^\s*(\d)[x\xd7](\d)(?!\d)/i.exec(game)??[null,3,3];return{
rows:Number(rows),cols:Number(cols)}}async function openOracle({game,server,first}){let engine=await engineFor(game??""),
{rows,cols}=shapeOf(game);return{async ask(...questions){let asked=questions.map(question=>withoutBlanks({first,...question}));
return engine?asked.map(({board,...options})=>engine.analyze(board,options)):askService(server,game,asked)},stride:engine?
1:MOVES_IN_A_REQUEST,rule:engine?.rule,read:written=>classicEngine2.readMoves({...written,game},rows,cols),checkLevel:level=>(engine??
classicEngine2).bestMove(null,{moves:[],level})}}async function engineFor(game){let name=game.trim().toLowerCase().replace(
/[_ ]/g,"-").replace("\xD7","x").replace(/-?k3/,"").replace(/-?mis[e\xe8]re$/,"-misere");return name===""||name==="3x3"?
classicEngine2:/^3x3-[a-z]+$/.test(name)?importEngine(name).catch(()=>null):null}function withoutBlanks(question){let isBlank=value=>value==
null||value.length===0;return Object.fromEntries(Object.entries(question).filter(([,value])=>!isBlank(value)))}var slideText=({source,index})=>`${source+1} to ${index+1}`,choiceText=move=>isSlide(move)?`moving ${slideText(move)}`:`\
square ${move.index+1}`,moveText=(player,move)=>`${player} ${isSlide(move)?slideText(move):`on ${move.index+1}`}`;async function lessonOf({game,first,...start},actions,isReply){let oracle=await openOracle({game,first}),[opening]=await oracle.
ask({...start,moves:actions.slice(0,-2)}),record=await new GameRecord(oracle,[opening]).after(...actions.slice(-2)),judged=record.
moves.map((move2,at)=>judge(record.answers[at],move2)),reply=judged.length>1&&isReply(judged[1].player)?judged.pop():null,
{player,move,grade,verdict,advice}=judged.at(-1),lesson={player,grade,title:`${moveText(player,move)} ${verdict}.`,sentences:[
advice],cells:[]},isLetOff=reply?.grade==="mistake";if(grade==="mistake"&&move.outcome==="loss"){let soFar=isLetOff?record.
upTo(judged.length):record,{sentences,cells}=await punishment(soFar,judged.length);lesson.sentences.unshift(...sentences),
isLetOff||(lesson.cells=cells)}return isLetOff&&lesson.sentences.push(`The reply, ${moveText(reply.player,reply.move)}, ${reply.
verdict}.`),lesson}function judge(before,move){let best=choiceText(before.move),graded=(grade,verdict2,advice="")=>({player:before.
turn,move,grade,verdict:verdict2,advice});if(before.outcome==="loss")return graded("lost","comes too late","The game was\
 already lost to perfect play.");if(before.best_moves.includes(actionOf(move)))return graded("best","is a best move");if(move.
outcome===before.outcome)return graded("safe","still wins",`But ${best} wins sooner.`);let verdict=move.outcome==="loss"?
"is a mistake: it loses":"is a mistake: it gives up the win";return graded("mistake",verdict,`Better was ${best}, which ${before.
outcome==="win"?"wins":"holds the draw"}.`)}async function punishment(soFar,from){let end=soFar.answer.turn?await soFar.
after(...soFar.answer.continuation):soFar,{winner,line}=end.answer,steps=end.moves.map((move,at)=>moveText(end.answers[at].
turn,move)).slice(from),squares=line.map(cell=>cell+1).join(", ");if(!steps.length)return{sentences:[`It makes the line ${squares}\
.`],cells:line};let otherLine=steps.length>=3?await otherLineOfFork(end):[],allows=`It lets ${winner} complete the line ${squares}`;
end.answers.at(-2).turn!==winner?allows=`It lets ${winner} force you to make a line`:otherLine.length&&(allows=`It lets ${winner}\
 fork at square ${end.moves.at(-3).index+1}, with two threats at once`);let path=steps.length>1?[`Best play goes ${steps.
join(", ")}.`]:[];return{sentences:[`${allows}.`,...path],cells:[...new Set([...line,...otherLine])]}}async function otherLineOfFork(end){
let forked=end.upTo(end.moves.length-2),block=forked.answer.moves.find(({index})=>index===end.moves.at(-1).index);if(!block)
return[];let{move,after}=(await forked.after(actionOf(block))).answer;return move?.outcome==="win"&&forked.answer.board[move.
index]==="."?after.line:[]}var lessonsBegun=0;function showAnalysis(session){let{board,settings,isLoading}=session,isOver=!isLoading&&!board.answer.
turn;reveal("reveal",!settings.analysis,"analysis-title"),write("reveal",isOver&&!session.game.board?"Review this game":
"Show");let[verdict="",reason=""]=outlookOf(session);write("verdict",verdict),write("reason",reason),showLesson(session)}
function outlookOf({settings,isLoading,board,game}){if(!settings.analysis)return["","Grades each move as you play, and s\
hows what each square leads to."];if(isLoading)return[];let{turn,outcome,move,winner}=board.answer;if(!turn)return[winner?
`${winner} won.`:"A draw.",game.board?"A review needs a game from the empty board.":""];let fate=`${verdictOf(board.answer).
toLowerCase()} ${lengthOf(board.answer)}`.trim(),choice=choiceText(move),advice=outcome==="loss"?`Nothing holds out long\
er than ${choice}.`:`Best is ${choice}.`;return[`${turn} to move ${fate} with perfect play.`,`${advice} ${move.explanation}`]}
async function showLesson(session){let{board,game,settings,isLoading}=session,number=++lessonsBegun,lesson=null;if(settings.
analysis&&!isLoading&&board.moves.length){let start={...startOf(game),board:game.board||".".repeat(board.answer.board.length)},
isReply=player=>game.step===null&&!session.isPerson(player);lesson=await lessonOf(start,board.moves,isReply).catch(unknownLesson)}
if(number!==lessonsBegun)return;board.highlight=lesson?.cells??[],$("lesson").className=lesson?.grade??"",write("lesson-\
title",lesson?.title??""),write("lesson-text",lesson?.sentences.join(" ").trim()??"");let canTakeBack=lesson?.grade==="m\
istake"&&session.isPerson(lesson.player)&&session.canUndo;reveal("take-back",canTakeBack,"undo")}function unknownLesson(error){
return{grade:"unknown",title:"This move could not be graded.",sentences:[error.message],cells:[]}}import{$ as $3,enable,onPress,reveal as reveal3,write as write3}from"./panels.js";import{$ as $2,node,reveal as reveal2,write as write2}from"./panels.js";import{routeUrl}from"./panels.js";var PATIENCE_MS=1e4;async function fetchJson(path,request){try{let response=await fetch(
routeUrl(path),{...request,signal:AbortSignal.timeout(PATIENCE_MS)});return response.ok?await response.json():null}catch{
return null}}var listing=null;async function builtGames(){listing??=fetchJson("games");let games=(await listing)?.games;
return games||(listing=null),games??[]}async function ruleOf(game){let{rule}=await openOracle({game});return rule??(await builtGames()).
find(each=>each.game===game)?.rule??""}async function fetchReview(question){return(await fetchJson("review",{method:"POS\
T",body:JSON.stringify(question)}))?.moves??null}var reviewed="";function showReview(session,{isAsked=!1}={}){let{game,first,turn,board,played}=session.game,question={game,
first:turn||first,...played},{total,shown}=session.progress,isPossible=session.settings.analysis&&total>0&&!board;(!isPossible||
reviewed!==JSON.stringify(question))&&(reviewed="",reveal2("review",!1,"analysis-title"),write2("review-problem",""),write2(
"review-now","Review so far"),reveal2("review-now",isPossible,"analysis-title"));let isOver=!session.isLoading&&shown===
total&&!session.board.answer.turn;isPossible&&(isAsked||isOver&&!reviewed)&&loadReview(session,question),markRow(shown)}
async function loadReview(session,question){let key=reviewed=JSON.stringify(question),moves=await fetchReview(question);
if(reviewed===key){if(write2("review-problem",moves?"":"The review comes from the service, which cannot be reached."),!moves)
return write2("review-now","Try the review again");$2("review").replaceChildren(...moves.map((move,at)=>rowFor(move,()=>session.
stepTo(at+1)))),$2("review").hidden=!1,reveal2("review-now",!1,"review"),markRow(session.progress.shown)}}function rowFor(move,onclick){
let word=move.outcome_before==="loss"?"lost":move.grade,parts=[node("span",{},moveText(move.player,move)),node("b",{className:word},
word),node("span",{},move.explanation)];return node("li",{},node("button",{type:"button",onclick},...parts))}function markRow(shown){
$2("review").querySelector("[aria-current]")?.removeAttribute("aria-current"),$2("review").children[shown-1]?.firstChild.
setAttribute("aria-current","step")}function connectControls(session){let onChoice=(id,action)=>$3(id).addEventListener("change",({target})=>action(target.value));
onPress("new",()=>session.begin()),onPress("undo",()=>session.undo()),onPress("take-back",()=>session.undo()),onPress("r\
etry",()=>session.board.retry()),onPress("step-back",()=>session.stepTo(session.progress.shown-1)),onPress("step-on",()=>session.
stepTo(session.progress.shown+1)),onPress("step-last",()=>session.stepTo(session.progress.total)),onPress("step-first",()=>session.
stepTo(0)),onPress("reveal",()=>session.set({analysis:!0})),onPress("review-now",()=>showReview(session,{isAsked:!0})),onChoice(
"analysis",()=>session.set({analysis:$3("analysis").checked})),onChoice("game",game=>session.begin({game})),onChoice("fi\
rst",first=>session.begin({first})),onChoice("human",human=>session.set({human})),onChoice("opponent",value=>{session.set(
PEOPLE.includes(value)?{human:value}:{level:value,human:$3("human").value}),value==="link"&&$3("share").scrollIntoView({
block:"nearest"})})}function showControls(session){let{settings,game,hasComputer}=session;$3("opponent").value=hasComputer?
session.level:settings.human,$3("opponent").querySelector("[value=danbot]").disabled=game.game!=="3x3",hasComputer&&($3(
"human").value=settings.human),$3("human").parentElement.hidden=!hasComputer,$3("first").value=game.first,$3("analysis").
checked=settings.analysis,enable("undo",session.canUndo),enable("set-up",!session.isLoading),showSteps(session.progress),
showProblem(session),showGames(session),showRule(session)}function showSteps({shown,total}){for(let id of["step-first","\
step-back"])enable(id,shown>0&&total>0);for(let id of["step-on","step-last"])enable(id,shown<total);write3("step",shown<
total?`Move ${shown} of ${total}. Step on, or play from here.`:"")}function showProblem({board:{error},notice}){let cause=error?.
code==="unreachable"?"The service cannot be reached.":error?.message;write3("notice-text",error?`Your game is safe in th\
is page's address. ${cause}`:notice),reveal3("retry",!!error,"play"),$3("notice").hidden=!error&&!notice}async function showGames(session){
let offer=names=>{let offered=[...$3("game").options].map(({value})=>value),wanted=[...new Set([...names.length?names:offered,
session.game.game])];wanted.join()!==offered.join()&&$3("game").replaceChildren(...wanted.map(name=>new Option(name))),$3(
"game").value=session.game.game};offer([]),offer((await builtGames()).map(({game})=>game))}async function showRule(session){
let{game}=session.game,rule=await ruleOf(game);game===session.game.game&&write3("rule",rule)}var FAULTS_OF_A_LINK=["bad_parameter","bad_board","impossible_board","bad_move","too_large"],Session=class{settings=DEFAULT_SETTINGS;game=NEW_GAME;notice="";isLoading=!0;#isFromLink=!1;#isConfiguring=!1;#onChange;constructor(board,onChange){
[this.board,this.#onChange]=[board,onChange],board.addEventListener("move",({detail})=>this.#moved(detail.player)),board.
addEventListener("change",({detail})=>this.#isConfiguring||this.#changed(detail.cause)),addEventListener("popstate",()=>this.
openAddress(this.settings))}get hasComputer(){return!PEOPLE.includes(this.settings.human)}get level(){let{level}=this.settings;
return level==="danbot"&&this.game.game!=="3x3"?DEFAULT_SETTINGS.level:level}get isWaiting(){return this.settings.human===
"link"&&!!history.state?.hasMovedByLink}get progress(){let total=Array.isArray(this.game.played.moves)?this.game.played.
moves.length:0;return{total,shown:this.game.step??total}}get canUndo(){if(this.isLoading)return!1;let{moves,answer}=this.
board;if(this.settings.human==="link")return this.isWaiting&&this.game.step===null;let isOnlyTheComputers=moves.length===
1&&answer.turn===this.settings.human;return moves.length>0&&!isOnlyTheComputers}isPerson(player){return!this.hasComputer||
player===this.settings.human}openAddress(settings){let read;try{read=readAddress(location.search)}catch(error){return this.#startOver(
error)}[this.settings,this.game,this.notice]=[settings??read.settings,read.game,""],this.#load({isFromLink:!0})}begin(changes={}){
let{game,first}=this.game;this.game={...NEW_GAME,game,first,...changes},this.#addEntry(),this.#load()}set(changes){this.
settings={...this.settings,...changes},this.#writeAddress(),this.#configure(),this.#onChange()}stepTo(count){this.game={
...this.game,step:count<this.progress.total?count:null},this.#writeAddress(),this.#load({played:{moves:this.game.played.
moves.slice(0,count)}})}undo(){this.#addEntry(),this.game={...this.game,step:null},this.#configure(),this.board.undo()}#addEntry(state=null){
this.notice="",history.pushState(state,"",addressOf(this.settings,this.game))}#writeAddress(){history.replaceState(history.
state,"",addressOf(this.settings,this.game))}#startOver(error){[this.game,this.notice]=[NEW_GAME,`This link is not a gam\
e, so here is a new one. ${error.message}`],this.#writeAddress(),this.#load()}#load({played=this.game.played,isFromLink=!1}={}){
[this.isLoading,this.#isFromLink]=[!0,isFromLink],this.#configure(),Object.assign(this.board,startOf(this.game),played),
this.#onChange()}#configure(){let isLookingBack=this.game.step!==null;this.#isConfiguring=!0,Object.assign(this.board,{level:this.
level,human:this.hasComputer&&!isLookingBack?this.settings.human:"both",hints:this.settings.analysis,disabled:this.isWaiting||
isLookingBack&&this.settings.human==="link"}),this.#isConfiguring=!1}#moved(player){if(!this.isPerson(player)&&this.game.
step===null)return;let{answer,moves}=this.board,entry={hasMovedByLink:this.settings.human==="link"};if(answer.turn&&moves.
length>MOST_MOVES_IN_A_LINK)return this.#goOnFrom(answer,entry);this.game={...this.game,played:{moves},step:null},this.#addEntry(
entry),this.#configure(),this.#onChange()}#goOnFrom({board,turn,order=[]},entry){this.game={...this.game,board,turn,order:order.
join(","),played:{moves:[]},step:null},this.#addEntry(entry),this.notice="This game has outgrown a link, so the link now\
 starts from this position. Back has the earlier moves.",this.#load()}#changed(cause){if(this.isLoading&&cause==="move")
return;let{answer,error,moves}=this.board;if(error&&this.#isFromLink&&FAULTS_OF_A_LINK.includes(error.code))return this.#startOver(
error);if(error&&this.isLoading)return this.#onChange();if((this.#isFromLink||this.game.step===null)&&(this.game={...this.
game,game:answer.game,played:{moves}}),this.#isFromLink&&this.game.step!==null)return this.stepTo(this.game.step);this.isLoading=
this.#isFromLink=!1,this.#configure(),this.#writeAddress(),this.#onChange()}};import{$ as $4,node as node2,onPress as onPress2,write as write4}from"./panels.js";var NEXT_MARK={".":"X",X:"O",O:"."},SetUp=class{#session;#cells=[];#order=null;#readings=0;constructor(session){this.#session=
session,onPress2("set-up",()=>this.#open()),onPress2("setup-clear",()=>this.#edit(this.#cells.map(()=>"."),this.#order&&
[])),onPress2("setup-cancel",()=>$4("setup").close()),onPress2("setup-use",()=>this.#use()),$4("setup").addEventListener(
"input",()=>this.#preview())}#open(){let{board,order=null,game}=this.#session.board.answer,makeCell=(_,index)=>node2("bu\
tton",{type:"button",onclick:()=>this.#cycle(index)});$4("setup-cells").replaceChildren(...[...board].map(makeCell)),$4(
"setup-cells").style.setProperty("--cols",shapeOf(game).cols),$4("setup-turn").value="",this.#edit([...board],order),$4(
"setup").showModal()}#cycle(index){let mark=NEXT_MARK[this.#cells[index]],older=this.#order?.filter(cell=>cell!==index);
this.#edit(this.#cells.with(index,mark),older&&(mark==="."?older:[...older,index]))}#edit(cells,order){this.#readings++,
$4("setup-kind").value="board",$4("setup-text").value=cells.join(""),$4("setup-marks").value="",$4("setup-order").value=
order?.join(",")??"",write4("setup-problem",""),this.#draw(cells,order)}#draw(cells,order){[this.#cells,this.#order]=[cells,
order],cells.forEach((mark,index)=>{let isEmpty=mark===".",ariaLabel=`Set square ${index+1}: ${isEmpty?"empty":mark}`;Object.
assign($4("setup-cells").children[index],{ariaLabel,className:isEmpty?"":mark,textContent:isEmpty?index+1:mark})}),$4("s\
etup-board-fields").hidden=$4("setup-kind").value!=="board",$4("setup-order").parentElement.hidden=!order}async#preview(){
let reading=++this.#readings;write4("setup-problem",""),this.#draw(this.#cells,this.#order);let read=await this.#read().
catch(()=>null);read&&reading===this.#readings&&this.#draw([...read.answer.board],read.answer.order??null)}async#use(){try{
let{game}=await this.#read();if(!$4("setup").open)return;$4("setup").close(),this.#session.begin(game)}catch(error){write4(
"setup-problem",error.message)}}async#read(){let{game,first}=this.#session.game,[kind,text]=[$4("setup-kind").value,$4("\
setup-text").value];if(!text)throw new Error("Click some squares, or paste a board or a list of moves.");let oracle=await openOracle(
{game});return kind==="board"?readPosition(oracle,text,first):readGame(oracle,{[kind]:text},first)}};async function readPosition(oracle,board,first){
let ask=turn=>oracle.ask({board,turn,marks:$4("setup-marks").value,order:$4("setup-order").value}),chosen=$4("setup-turn").
value,[answer]=await ask(chosen||first).catch(error=>{if(chosen||error.code!=="impossible_board")throw error;return ask(
first==="X"?"O":"X")}),start={board:answer.board,turn:answer.turn??first,order:answer.order?.join(",")??""};return{answer,
game:/[XO]/.test(answer.board)?start:{first:answer.turn}}}async function readGame(oracle,written,usualFirst){let moves=oracle.
read(written);if(moves.length>MOST_MOVES_IN_A_LINK)throw new Error(`A link holds ${MOST_MOVES_IN_A_LINK} moves. Paste fe\
wer, or the board.`);let first=moves[0]?.player??usualFirst,[answer]=await oracle.ask({...written,first});return{answer,
game:{first,played:{moves:moves.map(({action})=>action)}}}}import{$ as $5,routeUrl as routeUrl2,write as write5}from"./panels.js";function showSharing(session){let{settings,game,board,isLoading}=session,isByLink=settings.human==="link";write5("addres\
s",addressOf(settings,game)),write5("link",addressOf({...settings,analysis:!1},{...game,step:null})),$5("share").hidden=
!isByLink,!isLoading&&(isByLink&&write5("share-text",instructionsFor(session)),showSnippets(board.answer,session))}function instructionsFor({
board,game,isWaiting}){let{turn}=board.answer;return game.step!==null?"This is an earlier move. Step forward to the last\
 one to go on.":isWaiting?`Send this link to the other player${turn?`, who is ${turn}, and open the one they send back`:
""}.`:turn?`You are ${turn}. Make your move, then send the link.`:"The game is over."}function showSnippets({board,turn,
order,game},session){let other=game==="3x3"?null:game,first=session.game.first==="O"?"O":null,whose=turn?{turn}:session.
game.turn?{turn:session.game.turn}:{first},query=queryOf(Object.entries({board,...whose,order,game:other}));write5("curl",
`curl '${routeUrl2(`move?${query}`).href.replaceAll("'","%27")}'`);let opponent=session.hasComputer?{level:session.level,
human:session.settings.human}:{human:"both"},tag=`<tic-tac-toe ${Object.entries({game:other,...opponent,first}).filter(([
,value])=>value).map(([name,value])=>`${name}="${value}"`).join(" ")}></tic-tac-toe>`;write5("embed",`<script type="modu\
le" src="${routeUrl2("embed.js")}"><\/script>
${tag}`)}var pageSession=new Session($6("board"),()=>{for(let show of[showControls,showAnalysis,showReview,showSharing])show(pageSession)});
connectControls(pageSession);new SetUp(pageSession);pageSession.openAddress();document.body.classList.add("ready");
