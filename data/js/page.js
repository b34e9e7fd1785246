// tictactable: the service's page.
// Built from service/js/page/main.js by `make js`.
import"./embed.js";import{$ as $7}from"./panels.js";var actionOf=move=>move.action??move.index,isSlide=move=>actionOf(move)!==move.index,positionOf=({board,turn,order})=>({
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
"random","easy","medium","danbot","hard","perfect","ruthless"],DIAL=/^(\d\d?|100)$/,WORDS_FOR_OFF=["","0","false","off",
"no"];function readAddress(search){let query=new URLSearchParams(search),text=name=>query.get(name)||"",listed=name=>query.
getAll(name).length>1?query.getAll(name):text(name),word=(name,words,orElse="")=>{let found=words.find(each=>each.toLowerCase()===
text(name).toLowerCase());if(found||!text(name))return found;throw new Error(`${name} must be one of ${words.join(", ")}${orElse}\
, not \u201C${text(name).slice(0,40)}\u201D.`)};if(!/^\d*$/.test(text("step")))throw new Error("step must be a number of\
 moves, such as 2.");let[moves,squares]=[listed("moves"),listed("squares")],marked=classicEngine.readMoves({moves,squares})[0]?.
player;return{settings:{level:DIAL.exec(text("level"))?.[0]??word("level",LEVELS,", or from 0 to 100")??DEFAULT_SETTINGS.
level,human:word("human",["X","O",...PEOPLE])??DEFAULT_SETTINGS.human,analysis:!WORDS_FOR_OFF.includes(text("analysis").
toLowerCase())},game:{game:text("game")||NEW_GAME.game,first:word("first",["X","O"])??(!text("board")&&marked||NEW_GAME.
first),board:text("board"),turn:text("turn"),order:text("order"),played:squares?{squares}:{moves},step:text("step")?Number(
text("step")):null}}}function addressOf({level,human,analysis},{game,first,board,turn,order,played,step}){let values={game,
level,human,first,board,turn,order,analysis:analysis?1:"",...played,step},defaults={...NEW_GAME,...DEFAULT_SETTINGS},url=new URL(
location.pathname,location.origin);return url.search=queryOf(Object.entries(values).filter(([name,value])=>value!==defaults[name])),
url.href}function queryOf(pairs){let given=pairs.filter(([,value])=>String(value??"")!=="");return String(new URLSearchParams(
given)).replaceAll("%2C",",")}function startOf({game,first,board,turn,order}){return{game,first:turn?null:first,board,turn,
order}}import*as classicEngine2 from"./engine.js";var DEFAULT_SERVER=import.meta.url.startsWith("http")?new URL(".",import.meta.url).href:null;async function importEngine(game,failures){
let query=failures?`?retry=${failures}`:"";return import(new URL(`engine-${game}.js${query}`,import.meta.url).href)}var TIMEOUT_MS=1e4,LONGEST_URL=4e3,SERVICE_CODES=["bad_parameter","bad_board","impossible_board","bad_move","too_large",
"no_table","bad_table","not_found","method_not_allowed","internal_error"],codedError=(code,message)=>Object.assign(new Error(
message),{code}),isAnswer=reply=>typeof reply?.board=="string"&&Array.isArray(reply.moves),isRefusal=reply=>SERVICE_CODES.
includes(reply?.error?.code)&&typeof reply.error.message=="string";async function askService(given,game,questions,lacksEngine){
let server=given||DEFAULT_SERVER,needs=`${game} needs ${lacksEngine?"its engine file from a web server, or else ":""}the\
 service`;if(!server)throw codedError("unreachable",`${needs}. Set the server attribute to its address.`);let replies=await fetchReplies(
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
"3x3"?classicEngine2:name&&await loadEngine(name),{rows,cols}=shapeOf(game);return{async ask(...questions){let asked=questions.
map(question=>withoutBlanks({first,...question}));return engine?asked.map(({board,...options})=>engine.analyze(board,options)):
askService(server,game,asked,name!==null)},stride:engine?1:MOVES_IN_A_REQUEST,rule:engine?.rule,read:written=>classicEngine2.readMoves(
{...written,game},rows,cols),checkLevel:level=>(engine??classicEngine2).bestMove(null,{moves:[],level})}}function engineName(game){
let name=game.trim().toLowerCase().replace(/[_ ]/g,"-").replace("\xD7","x").replace(/-?k3/,"").replace(/-?mis[e\xe8]re$/,
"-misere");return name===""||name==="3x3"?"3x3":/^3x3-[a-z]+$/.test(name)?name:null}function withoutBlanks(question){let isBlank=value=>value==
null||value.length===0;return Object.fromEntries(Object.entries(question).filter(([,value])=>!isBlank(value)))}var slideText=({source,index})=>`${source+1} to ${index+1}`,choiceText=move=>isSlide(move)?`moving ${slideText(move)}`:`\
square ${move.index+1}`,moveText=(player,move)=>`${player} ${isSlide(move)?slideText(move):`on ${move.index+1}`}`;async function lessonOf({game,first,...start},actions,isReply){let oracle=await openOracle({game,first}),[opening]=await oracle.
ask({...start,moves:actions.slice(0,-2)}),record=await new GameRecord(oracle,[opening]).after(...actions.slice(-2)),judged=record.
moves.map((move2,at)=>judge(record.answers[at],move2)),reply=judged.length>1&&isReply(judged[1].player)?judged.pop():null,
{player,move,grade,verdict,advice}=judged.at(-1),lesson={player,grade,title:`${moveText(player,move)} ${verdict}.`,sentences:[
advice],cells:[]},tellsReply=reply?.grade==="mistake";if(grade==="mistake"&&move.outcome==="loss"){let soFar=record.upTo(
judged.length),{sentences,cells}=await punishment(soFar);lesson.sentences.unshift(...sentences),tellsReply=reply!==null&&
actionOf(reply.move)!==soFar.answer.continuation[0],tellsReply||(lesson.cells=cells)}return tellsReply&&lesson.sentences.
push(`The reply, ${moveText(reply.player,reply.move)}, ${reply.verdict}.`),lesson}function judge(before,move){let best=choiceText(
before.move),graded=(grade,verdict2,advice="")=>({player:before.turn,move,grade,verdict:verdict2,advice});if(before.outcome===
"loss")return graded("lost","comes too late","The game was already lost to perfect play.");if(before.best_moves.includes(
actionOf(move)))return graded("best","is a best move");if(move.outcome===before.outcome)return graded("safe","still wins",
`But ${best} wins sooner.`);let verdict=move.outcome==="loss"?"is a mistake: it loses":"is a mistake: it gives up the wi\
n";return graded("mistake",verdict,`Better was ${best}, which ${before.outcome==="win"?"wins":"holds the draw"}.`)}async function punishment(soFar){
let end=soFar.answer.turn?await soFar.after(...soFar.answer.continuation):soFar,{winner,line}=end.answer,steps=end.moves.
map((move,at)=>moveText(end.answers[at].turn,move)).slice(soFar.moves.length),squares=line.map(cell=>cell+1).join(", ");
if(!steps.length)return{sentences:[`It makes the line ${squares}.`],cells:line};let otherLine=steps.length>=3?await otherLineOfFork(
end):[],allows=`It lets ${winner} complete the line ${squares}`;end.answers.at(-2).turn!==winner?allows=`It lets ${winner}\
 force ${end.answers.at(-2).turn} to make a line`:otherLine.length&&(allows=`It lets ${winner} fork at square ${end.moves.
at(-3).index+1}, with two threats at once`);let path=steps.length>1?[`Best play goes ${steps.join(", ")}.`]:[];return{sentences:[
`${allows}.`,...path],cells:[...new Set([...line,...otherLine])]}}async function otherLineOfFork(end){let forked=end.upTo(
end.moves.length-2),block=forked.answer.moves.find(({index})=>index===end.moves.at(-1).index);if(!block)return[];let{move,
after}=(await forked.after(actionOf(block))).answer;return move?.outcome==="win"&&forked.answer.board[move.index]==="."?
after.line:[]}var lessonsBegun=0;function showAnalysis(session){let{board,settings,isLoading}=session,isOver=!isLoading&&!board.answer.
turn;reveal("reveal",!settings.analysis,"analysis-title"),write("reveal",isOver&&!session.game.board?"Review this game":
"Show");let[verdict="",reason=""]=outlookOf(session);write("verdict",verdict),write("reason",reason),showLesson(session)}
function outlookOf({settings,isLoading,isPaused,board,game}){if(!settings.analysis&&!isPaused)return["","Grades each mov\
e as you play, and shows what each square leads to."];if(isLoading)return[];let{turn,outcome,move,winner}=board.answer;if(!turn)
return[winner?`${winner} won.`:"A draw.",game.board?"A review needs a game from the empty board.":""];let fate=`${verdictOf(
board.answer).toLowerCase()} ${lengthOf(board.answer)}`.trim(),choice=choiceText(move),advice=outcome==="loss"?`Nothing \
holds out longer than ${choice}.`:`Best is ${choice}.`;return[`${turn} to move ${fate} with perfect play.`,`${advice} ${move.
explanation}`]}async function showLesson(session){let{board,game,settings,isLoading}=session,number=++lessonsBegun,lesson=null;
if(settings.analysis&&!isLoading&&board.moves.length){let start={...startOf(game),board:game.board||".".repeat(board.answer.
board.length)},isReply=player=>game.step===null&&!session.isPerson(player);lesson=await lessonOf(start,board.moves,isReply).
catch(unknownLesson)}if(number!==lessonsBegun)return;board.highlight=lesson?.cells??[],$("lesson").className=lesson?.grade??
"",write("lesson-title",lesson?.title??""),write("lesson-text",lesson?.sentences.join(" ").trim()??"");let canTakeBack=lesson?.
grade==="mistake"&&session.isPerson(lesson.player)&&session.canUndo;reveal("take-back",canTakeBack,"undo")}function unknownLesson(error){
return{grade:"unknown",title:"This move could not be graded.",sentences:[error.message],cells:[]}}import{$ as $4,enable,onPress as onPress2,reveal as reveal3,write as write4}from"./panels.js";import{$ as $2,node,reveal as reveal2,write as write2}from"./panels.js";import{routeUrl}from"./panels.js";var PATIENCE_MS=1e4;async function fetchJson(path,request){try{let response=await fetch(
routeUrl(path),{...request,signal:AbortSignal.timeout(PATIENCE_MS)});return response.ok?await response.json():null}catch{
return null}}var listing=null;async function builtGames(){listing??=fetchJson("games");let games=(await listing)?.games;
return games||(listing=null),games??[]}async function ruleOf(game){let{rule}=await openOracle({game}).catch(()=>({}));return rule??
(await builtGames()).find(each=>each.game===game)?.rule??""}async function fetchReview(question){return(await fetchJson(
"review",{method:"POST",body:JSON.stringify(question)}))?.moves??null}var reviewed="";function showReview(session,{isAsked=!1}={}){let{game,first,turn,board,played}=session.game,question={game,
first:turn||first,...played},{total,shown}=session.progress,isPossible=session.settings.analysis&&total>0&&!board;(!isPossible||
reviewed!==JSON.stringify(question))&&(reviewed="",reveal2("review",!1,"analysis-title"),write2("review-problem",""),write2(
"review-now","Review so far"),reveal2("review-now",isPossible,"analysis-title"));let isOver=!session.isLoading&&shown===
total&&!session.board.answer.turn;isPossible&&(isAsked||isOver&&!reviewed)&&loadReview(session,question),markRow(shown)}
async function loadReview(session,question){let key=reviewed=JSON.stringify(question),moves=await fetchReview(question);
if(reviewed===key){if(write2("review-problem",moves?"":"The review comes from the service, which cannot be reached."),!moves)
return write2("review-now","Try the review again");$2("review").replaceChildren(...moves.map((move,at)=>rowFor(move,at+1,
()=>session.stepTo(at+1)))),$2("review").hidden=!1,reveal2("review-now",!1,"review"),markRow(session.progress.shown)}}function rowFor(move,number,onclick){
let word=move.outcome_before==="loss"?"lost":move.grade,parts=[node("span",{},`${number}.`),node("span",{},moveText(move.
player,move)),node("b",{className:word},word),node("span",{},move.explanation)];return node("li",{},node("button",{type:"\
button",onclick},...parts))}function markRow(shown){$2("review").querySelector("[aria-current]")?.removeAttribute("aria-\
current");let row=$2("review").children[shown-1];row?.firstChild.setAttribute("aria-current","step");let[list,top,height]=[
$2("review"),row?.offsetTop??0,row?.offsetHeight??0];list.scrollTop=Math.min(top,Math.max(list.scrollTop,top+height-list.
clientHeight))}import{$ as $3,node as node2,onPress,write as write3}from"./panels.js";async function readPasted(oracle,text,boardFields,first){let results=await Promise.allSettled([readPosition(oracle,{...boardFields,
board:text},first),readGame(oracle,"squares",text,first),readGame(oracle,"moves",text,first)]),errors=results.map(({reason})=>reason),
outage=errors.find(error=>error?.code==="unreachable");if(outage)throw outage;let fits=results.map(({value})=>value).filter(
Boolean);if(fits.length===0)throw explainMisfit(text,errors);return[...new Map(fits.map(fit=>[JSON.stringify(fit.game),fit])).
values()]}function explainMisfit(text,[asBoard,asSquares,asIndexes]){if(asBoard.code==="impossible_board")return asBoard;
let asMoves=/\b0\b/.test(text)?asIndexes:asSquares;return new Error(`As a board: ${asBoard.message} As moves: ${asMoves.
message}`)}async function readPosition(oracle,{turn,...fields},likelyTurn){let[answer]=await oracle.ask({...fields,turn:turn||
likelyTurn}).catch(error=>{if(turn||error.code!=="impossible_board")throw error;return oracle.ask({...fields,turn:likelyTurn===
"X"?"O":"X"})}),{board,order=[]}=answer,start={board,turn:answer.turn??likelyTurn,order:order.join(",")};return{kind:"bo\
ard",answer,game:/[XO]/.test(board)?start:{first:answer.turn}}}async function readGame(oracle,kind,text,usualFirst){let moves=oracle.
read({[kind]:text});if(moves.length>MOST_MOVES_IN_A_LINK)throw new Error(`A link holds ${MOST_MOVES_IN_A_LINK} moves. Pa\
ste fewer, or the board.`);let first=moves[0]?.player??usualFirst,[answer]=await oracle.ask({[kind]:text,first});return{
kind,answer,game:{first,played:{moves:moves.map(({action})=>action)}}}}var NEXT_MARK={".":"X",X:"O",O:"."},SetUp=class{#session;#cells=[];#order=null;#likelyTurn="X";#readings=0;constructor(session){
this.#session=session,onPress("set-up",()=>this.#open()),onPress("setup-clear",()=>{this.#likelyTurn=session.game.first,
this.#edit(this.#cells.map(()=>"."),this.#order&&[])}),onPress("setup-cancel",()=>$3("setup").close()),onPress("setup-us\
e",()=>this.#use()),$3("setup-text").addEventListener("input",()=>{$3("setup-kind").value="",$3("setup-order").value===$3(
"setup-order").defaultValue&&($3("setup-order").value="")}),$3("setup").addEventListener("input",()=>this.#preview())}#open(){
let{board,turn,order=null,game}=this.#session.board.answer,isLevel=board.split("X").length===board.split("O").length;this.#likelyTurn=
isLevel&&turn||this.#session.game.first;let makeCell=(_,index)=>node2("button",{type:"button",onclick:()=>this.#cycle(index)});
$3("setup-cells").replaceChildren(...[...board].map(makeCell)),$3("setup-cells").style.setProperty("--cols",shapeOf(game).
cols),$3("setup-turn").value="",this.#edit([...board],order),$3("setup").showModal()}#cycle(index){let mark=NEXT_MARK[this.#cells[index]],
older=this.#order?.filter(cell=>cell!==index);this.#edit(this.#cells.with(index,mark),older&&(mark==="."?older:[...older,
index]))}#edit(cells,order){this.#readings++,$3("setup-text").value=$3("setup-kind").value="",offerKinds([]),$3("setup-b\
oard-fields").hidden=!1,$3("setup-marks").value="",$3("setup-order").value=$3("setup-order").defaultValue=order?.join(",")??
"",write3("setup-problem",""),this.#draw(cells,order)}#draw(cells,order){[this.#cells,this.#order]=[cells,order],cells.forEach(
(mark,index)=>{let isEmpty=mark===".",place=(order?.indexOf(index)??-1)+1,ariaLabel=`Set square ${index+1}: ${isEmpty?"e\
mpty":mark}${place?`, number ${place} in the order`:""}`;$3("setup-cells").children[index].dataset.place=place||"",Object.
assign($3("setup-cells").children[index],{ariaLabel,className:isEmpty?"":mark,textContent:isEmpty?index+1:mark})}),$3("s\
etup-order").parentElement.hidden=$3("setup-age").hidden=!order}async#preview(){let reading=++this.#readings;write3("set\
up-problem",""),this.#draw(this.#cells,this.#order);let fits=await this.#read().catch(()=>[]);if(reading!==this.#readings)
return;let read=chooseAmong(fits);$3("setup-board-fields").hidden=!!read&&read.kind!=="board",read&&this.#draw([...read.
answer.board],read.answer.order??null)}async#use(){try{let read=chooseAmong(await this.#read());if(!read)throw $3("setup\
-kind").focus(),new Error("This text can be read in more than one way. Choose what the text is.");if(!$3("setup").open)return;
$3("setup").close();let{answer:{turn},game}=read,isComputersTurn=turn&&!this.#session.isPerson(turn),lastStep=game.played?.
moves.length??0;this.#session.begin({...game,step:isComputersTurn?lastStep:null})}catch(error){write3("setup-problem",error.
message)}}async#read(){let{game,first}=this.#session.game,oracle=await openOracle({game}),text=$3("setup-text").value,fields={
turn:$3("setup-turn").value,order:$3("setup-order").value};if(text.trim())return readPasted(oracle,text,{...fields,marks:$3(
"setup-marks").value},first);let clicked={...fields,board:this.#cells.join(""),order:fields.order||this.#order};return[await readPosition(
oracle,clicked,this.#likelyTurn)]}};function chooseAmong(fits){return offerKinds(fits.map(({kind})=>kind)),fits.length===
1?fits[0]:fits.find(({kind})=>kind===$3("setup-kind").value)}function offerKinds(kinds){$3("setup-kind").parentElement.hidden=
kinds.length<2;for(let option of $3("setup-kind").options)option.hidden=option.disabled=!kinds.includes(option.value)}async function changeStarter(session,first){
let{game,board,turn,order}=session.game;if(!board)return session.begin({first});let read=await openOracle({game}).then(oracle=>readPosition(
oracle,{board,order},first)).catch(()=>null);session.begin({board,turn,order,...read?.game,first,step:0})}var COMMON_NAMES={"3x3-sliding":"three men's morris","3x3-flying":"terni lapilli"},gameOption=name=>new Option(Object.hasOwn(
COMMON_NAMES,name)?`${name} (${COMMON_NAMES[name]})`:name,name);function connectControls(session){let onChoice=(id,action)=>$4(
id).addEventListener("change",({target})=>action(target.value));onPress2("new",()=>session.begin()),onPress2("play-on",()=>session.
playOn()),onPress2("undo",()=>session.undo()),onPress2("take-back",()=>session.undo()),onPress2("retry",()=>session.board.
retry()),onPress2("step-back",()=>session.stepTo(session.progress.shown-1)),onPress2("step-on",()=>session.stepTo(session.
progress.shown+1)),onPress2("step-last",()=>session.stepTo(session.progress.total)),onPress2("step-first",()=>session.stepTo(
0)),onPress2("reveal",()=>session.set({analysis:!0})),onPress2("review-now",()=>showReview(session,{isAsked:!0})),session.
board.addEventListener("gameover",()=>session.board.scrollIntoView({block:"nearest"})),onChoice("analysis",()=>session.set(
{analysis:$4("analysis").checked})),onChoice("game",game=>session.begin({game})),onChoice("first",first=>changeStarter(session,
first)),onChoice("human",human=>session.set({human})),onChoice("opponent",value=>{session.set(PEOPLE.includes(value)?{human:value}:
{level:value,human:$4("human").value}),value==="link"&&$4("share").scrollIntoView({block:"nearest"})})}function showControls(session){
let{settings,game,hasComputer}=session,isNumber=!isNaN(session.level);$4("dial").hidden=!isNumber,$4("dial").value=isNumber?
session.level:"",$4("dial").textContent=isNumber?`Level ${session.level} of 100`:"",$4("opponent").value=hasComputer?session.
level:settings.human,$4("opponent").querySelector("[value=danbot]").disabled=game.game!=="3x3",hasComputer&&($4("human").
value=settings.human),$4("human").parentElement.hidden=!hasComputer,$4("first").value=game.first,$4("analysis").checked=
settings.analysis,enable("undo",session.canUndo),enable("set-up",!session.isLoading),showSteps(session),showProblem(session),
showGames(session),showRule(session)}function showSteps({progress:{shown,total},settings,isPaused}){for(let id of["step-\
first","step-back"])enable(id,shown>0&&total>0);for(let id of["step-on","step-last"])enable(id,shown<total);let advice=settings.
human==="link"?"":" Step on, or play from here.",pause=isPaused?"The computer waits. Play its move yourself, or let it m\
ove.":"";write4("step",shown<total?`Move ${shown} of ${total}.${advice}`:pause),reveal3("play-on",isPaused,"play")}function showProblem({
board:{error},notice}){let cause=error?.code==="unreachable"?"The service cannot be reached.":error?.message;write4("not\
ice-text",error?`Your game is safe in this page's address. ${cause}`:notice),reveal3("retry",!!error,"play"),$4("notice").
hidden=!error&&!notice}async function showGames(session){let offer=names=>{let offered=[...$4("game").options].map(({value})=>value),
wanted=[...new Set([...names.length?names:offered,session.game.game])];wanted.join()!==offered.join()&&$4("game").replaceChildren(
...wanted.map(gameOption)),$4("game").value=session.game.game};offer([]),offer((await builtGames()).map(({game})=>game))}
async function showRule(session){let{game}=session.game,rule=await ruleOf(game);game===session.game.game&&write4("rule",
rule)}import{analyze as analyze2}from"./engine.js";var anyOf=items=>items[Math.floor(Math.random()*items.length)],Course=class{streak=0;#stage=0;#recent=[];#exercises;constructor(exercises){
this.#exercises=exercises}next(theme){let fresh=this.#exercises.filter(({canonical})=>!this.#recent.includes(canonical)),
wanted=theme==="mixed"?anyOf([...new Set(fresh.map(each=>each.theme))]):theme,choices=fresh.filter(each=>each.theme===wanted),
count=Math.ceil(choices.length*.2),start=Math.round((choices.length-count)*this.#stage/10);return anyOf(choices.slice(start,
start+count))}remember({canonical}){this.#recent=[...this.#recent,canonical].slice(-12)}score(isRight){this.streak=isRight?
this.streak+1:0,this.#stage=Math.min(Math.max(this.#stage+(isRight?1:-1),0),10)}};import{analyze}from"./engine.js";var shared_default={hasSlides:{"3x3":!1,"3x3-misere":!1,"3x3-vanishing":!1,"3x3-sliding":!0,"3x3-flying":!0},dial:[[0,"r\
andom"],[20,"easy"],[40,"medium"],[60,"hard"],[100,"perfect"]],lines:[{cells:7,name:"top row"},{cells:56,name:"middle ro\
w"},{cells:448,name:"bottom row"},{cells:73,name:"left column"},{cells:146,name:"middle column"},{cells:292,name:"right \
column"},{cells:273,name:"diagonal from the top left"},{cells:84,name:"diagonal from the top right"}],symmetries:[[0,1,2,
3,4,5,6,7,8],[2,1,0,5,4,3,8,7,6],[6,7,8,3,4,5,0,1,2],[8,7,6,5,4,3,2,1,0],[0,3,6,1,4,7,2,5,8],[6,3,0,7,4,1,8,5,2],[2,5,8,
1,4,7,0,3,6],[8,5,2,7,4,1,6,3,0]],empties:["","#","*","-",".","?","_","b","blank","e","empty","n","~","\xB7","\u2022","\u2219",
"\u22C5","\u25A0","\u25A1","\u25A2","\u25AA","\u25AB","\u25FB","\u25FC","\u25FD","\u25FE","\u2610","\u2796","\u2B1B","\u2B1C",
"\u{1F532}","\u{1F533}"],synonyms:[["\u0445","x"],["\u03C7","x"],["\xD7","x"],["\u2715","x"],["\u2716","x"],["\u2717","x"],
["\u2718","x"],["\u274C","x"],["\u274E","x"],["\u2573","x"],["\u2613","x"],["\u2A2F","x"],["\u2A09","x"],["\u{1F1FD}","x"],
["\u{1F5D9}","x"],["\u043E","o"],["\u03BF","o"],["\u0585","o"],["\u25CB","o"],["\u25EF","o"],["\u2B55","o"],["\u3007","o"],
["\u2B58","o"],["\u{1F17E}","o"],["\u{1F1F4}","o"],["null",""],["none",""],["nil",""],["undefined",""],["nan",""],["na",
""],["<na>",""]]};var CELLS=[0,1,2,3,4,5,6,7,8],CENTRE=4,CORNERS=[0,2,6,8],LINES=shared_default.lines,EVERY_CELL=2**CELLS.length-1,withCell=(cells,index)=>cells|
1<<index,holds=(cells,index)=>(cells&1<<index)!==0;var opposite=index=>CELLS.length-1-index;function tabulated(valueOf){let values=Array.from({length:EVERY_CELL+1},(_,cells)=>valueOf(
cells));return cells=>values[cells]}var indexes=tabulated(cells=>CELLS.filter(index=>holds(cells,index))),size=cells=>indexes(
cells).length,linesOf=tabulated(marks=>LINES.filter(line=>(line.cells&marks)===line.cells));var targetOf=action=>action%CELLS.length;var SYMMETRIES=shared_default.symmetries;var TictactableError=class extends Error{constructor(code,message){super(message),this.name="TictactableError",this.code=
code}};function fail(code,message){throw new TictactableError(code,message)}var OTHER={X:"O",O:"X"},impossible=why=>fail("impossible_board",why),tally=({X,O})=>`X has ${size(X)} marks and O has ${size(
O)}`;function lineMaker(board){let makers=["X","O"].filter(player=>linesOf(board[player]).length>0);return makers.length>
1&&impossible("X and O both have a line, but the first line ends the game."),makers[0]}function byCounts(board,first,turn,lineWins){
let lead=size(board.X)-size(board.O),counts=tally(board);Math.abs(lead)>1&&impossible(`${counts}, but the players take t\
urns.`);let maker=lineMaker(board),starter=first??OTHER[maker]??turn??"X";lead>0&&(starter="X"),lead<0&&(starter="O");let next=lead===
0?starter:OTHER[starter],isInPlay=!maker&&size(board.X|board.O)<CELLS.length;if(first&&first!==starter&&impossible(`${counts}\
, so ${starter} started, not ${first}.`),maker===next){let ended=lineWins?"had won":"had made a line";impossible(`${OTHER[next]}\
 moved after ${next} ${ended}.`)}return turn&&turn!==next&&isInPlay&&impossible(`${counts}, and ${starter} started, so ${next}\
 is to move, not ${turn}.`),starter==="O"&&!first&&!turn&&impossible("O must have started. If so, pass first=O."),next}var SHARED_RULES={position(board,first,given,order){let turn=this.sideToMove(board,first,given);return this.ordered({turn,
mover:board[turn],last:board[OTHER[turn]]},order)},sideToMove(board,first,turn){return byCounts(board,first,turn,this.lineWins)},
ordered(position,order){return order&&fail("bad_parameter","This game has no order. Leave it out."),position},moves:emptyCells,
source:()=>null,moveKeys:()=>null,play(position,action){let source=this.source(position,action),kept=source===null?position.
mover:position.mover-withCell(0,source),last=withCell(kept,targetOf(action));return{turn:OTHER[position.turn],mover:position.
last,last}},ending(position){let made=linesOf(position.last);return made.length>0?{winner:this.lineWins?OTHER[position.turn]:
position.turn,line:CELLS.filter(index=>made.some(line=>holds(line.cells,index)))}:emptyCells(position).length>0?null:{winner:null,
line:[]}},threats(position){let found=new Map;for(let action of this.moves(position)){let[line]=linesOf(this.play(position,
action).last);line&&found.set(targetOf(action),line)}return found},forks(position){let actions=this.moves(position).filter(
action=>{let after=this.play(position,action);return!this.ending(after)&&this.threats(passed(after)).size>1});return CELLS.
filter(index=>actions.map(targetOf).includes(index))},liking(position,action){let index=targetOf(action),linesThrough=LINES.
filter(line=>holds(line.cells,index)).length;return this.threats(passed(position)).has(index)?LINES.length+linesThrough:
linesThrough}};function passed(position){return{...position,turn:OTHER[position.turn],mover:position.last,last:position.
mover}}function emptyCells({mover,last}){return indexes(EVERY_CELL-mover-last)}var because=(reason,explanation)=>({reason,explanation});function explain(rules,position,action,loses){let index=targetOf(
action),after=rules.play(position,action),[ownLine]=linesOf(after.last),{reason,place}=placeOf(position,index),takes=`Ta\
kes ${place}, square ${index+1}`;if(!rules.lineWins)return because(reason,ownLine?`${takes}, which makes a line and lose\
s.`:`${takes}.`);if(ownLine)return because("win",`Completes the ${ownLine.name}.`);let rival=OTHER[position.turn],rivalLine=rules.
threats(passed(position)).get(index);if(rivalLine)return because("block",`Blocks ${rival}'s ${rivalLine.name}.`);let newThreats=[
...rules.threats(passed(after)).keys()].sort();if(newThreats.length>1)return because("fork",`Forks, threatening to win a\
t ${anyOfSquares(newThreats)}.`);let rivalForks=rules.forks(passed(position));return!loses&&rivalForks.length>0?because(
"block_fork",`Guards against ${rival}'s fork at ${anyOfSquares(rivalForks)}.`):because(reason,`${takes}.`)}function placeOf(position,index){
return index===CENTRE?{reason:"center",place:"the centre"}:CORNERS.includes(index)?holds(position.last,opposite(index))?
{reason:"opposite_corner",place:"the opposite corner"}:{reason:"corner",place:"a corner"}:{reason:"edge",place:"an edge"}}
function anyOfSquares(cells){return`square ${anyOf2(cells.map(index=>index+1))}`}function anyOf2(items){return items.length>
1?`${items.slice(0,-1).join(", ")} or ${items.at(-1)}`:`${items[0]}`}var RULES={...SHARED_RULES,lineWins:!0};function exerciseOf(answer){let{board,turn,canonical,moves,safe_moves:safe}=answer,
task=turn!==null&&safe.length<moves.length?taskOf(answer):null;if(!task)return null;let right=task.cells.filter(cell=>safe.
includes(cell)),difficulty=1-right.length/moves.length;return{board,turn,canonical,theme:task.theme,right,difficulty}}function taskOf(answer){
let position=positionOf2(answer),rival=passed(position),mustDefend=answer.outcome==="draw"&&RULES.forks(rival).length>0;
return[{theme:"win",cells:[...RULES.threats(position).keys()]},{theme:"block",cells:[...RULES.threats(rival).keys()]},{theme:"\
fork",cells:RULES.forks(position)},{theme:"defend",cells:mustDefend?answer.safe_moves:[]}].find(({cells})=>cells.length>
0)??null}function positionOf2({board,turn}){let position={turn,mover:0,last:0};for(let[cell,mark]of[...board].entries()){
let side=mark===turn?"mover":"last";mark!=="."&&(position[side]=withCell(position[side],cell))}return position}function reasonFor(exercise,cell){
return explain(RULES,positionOf2(exercise),cell,!1).explanation}function allExercises(){let exercises=[],boards=new Set(
["........."]);for(let board of boards){let answer=analyze(board);exercises.push(exerciseOf(answer));for(let{index}of answer.
moves)boards.add([...board].with(index,answer.turn).join(""))}return exercises.filter(Boolean).sort((one,other)=>one.difficulty-
other.difficulty)}function solution(exercise,cell){let others=exercise.right.filter(each=>each!==cell).map(each=>`square ${each+1}`),alsoRight=others.
length>0?` Also right: ${others.join(", ")}.`:"";return{title:`${moveText(exercise.turn,{index:cell})} is right.`,text:reasonFor(
exercise,cell)+alsoRight,moves:[cell],cells:[]}}async function refutation({board,turn},cell){let record=await GameRecord.
replay(await openOracle({}),{board,turn},{moves:[cell]}),[move]=record.moves,played=moveText(turn,move),{continuation,move:reply,
turn:rival}=record.answer;if(move.outcome==="win")return{title:`${played} still wins, but later.`,text:"There is a quick\
er way to win.",moves:[cell],cells:[]};if(move.outcome==="draw"){let text=`After ${moveText(rival,reply)}, best play end\
s in a draw.`,moves=[cell,reply.index];return{title:`${played} gives up the win.`,text,moves,cells:[reply.index]}}let{sentences,
cells}=await punishment(record),shown=continuation.length>1?continuation.slice(0,-2):continuation;return{title:`${played}\
 loses.`,text:sentences.join(" "),moves:[cell,...shown],cells}}import{$ as $5,onPress as onPress3,write as write5}from"./panels.js";var TASKS={win:"Complete a line.",block:"Stop a lin\
e.",fork:"Make two threats at once.",defend:"Prevent a fork.",mixed:"Win, block, fork or prevent a fork: find out which."},
BUTTONS=["again","answer","next"],Practice=class{#course=new Course(allExercises());#theme="mixed";#exercise=null;#isFirstTry=!0;constructor(){
document.querySelector("main").replaceChildren($5("practice").content),Object.assign($5("mode"),{href:"./",textContent:"\
Play"}),$5("board").addEventListener("move",({detail})=>this.#judge(detail.index)),$5("theme").addEventListener("change",
()=>{this.#theme=$5("theme").value,this.#begin()}),onPress3("again",()=>{this.#pose(),focusBoard()}),onPress3("answer",()=>this.#showAnswer()),
onPress3("next",()=>{this.#begin(),focusBoard()});try{this.#begin(this.#readAddress())}catch(error){this.#begin(),write5(
"notice-text",`This link is not an exercise, so here is another. ${error.message}`),$5("notice").hidden=!1}}#readAddress(){
let query=new URLSearchParams(location.search),theme=query.get("practice").trim().toLowerCase()||"mixed";if(!Object.hasOwn(
TASKS,theme))throw new Error(`practice must be one of ${Object.keys(TASKS).join(", ")}.`);if(this.#theme=theme,!query.get(
"board"))return;let exercise=exerciseOf(analyze2(query.get("board"),{turn:query.get("turn")||null}));if(!exercise)throw new Error(
"In its position, no win, block or fork changes the result.");if(![exercise.theme,"mixed"].includes(theme))throw new Error(
`Its position belongs to practice=${exercise.theme}.`);return exercise}#begin(exercise=this.#course.next(this.#theme)){this.#exercise=
exercise,this.#isFirstTry=!0,this.#course.remember(exercise);let{board,turn}=exercise,query=queryOf(Object.entries({practice:this.#theme,
board,turn}));history.replaceState(null,"",`?${query}`),$5("theme").value=this.#theme,$5("notice").hidden=!0,this.#pose()}#pose(){
let{board,turn}=this.#exercise;Object.assign($5("board"),{board,turn,moves:[],highlight:[],disabled:!1}),this.#tell("",{
title:`${turn} to move.`,text:TASKS[this.#theme]},["answer"])}async#judge(cell){let isRight=this.#exercise.right.includes(
cell);this.#score(isRight),isRight?this.#show("best",solution(this.#exercise,cell),["next"]):this.#show("mistake",await refutation(
this.#exercise,cell),["again","answer"])}#showAnswer(){let{right}=this.#exercise;this.#score(!1),this.#show("",{...solution(
this.#exercise,right[0]),cells:right},["next"])}#score(isRight){this.#isFirstTry&&this.#course.score(isRight),this.#isFirstTry=
!1}#show(grade,feedback,buttons){Object.assign($5("board"),{moves:feedback.moves,highlight:feedback.cells,disabled:!0}),
this.#tell(grade,feedback,buttons),$5(buttons[0]).focus()}#tell(grade,{title,text},buttons){$5("feedback").className=grade,
write5("feedback-title",title),write5("feedback-text",text),write5("streak",`Streak: ${this.#course.streak}`);for(let id of BUTTONS)
$5(id).hidden=!buttons.includes(id)}};function focusBoard(){$5("board").shadowRoot.querySelector("[part~=cell][tabindex=\
'0']").focus()}var FAULTS_OF_A_LINK=["bad_parameter","bad_board","impossible_board","bad_move","too_large"],Session=class{settings=DEFAULT_SETTINGS;game=NEW_GAME;notice="";isLoading=!0;#isFromLink=!1;#isConfiguring=!1;#onChange;constructor(board,onChange){
[this.board,this.#onChange]=[board,onChange],board.addEventListener("move",({detail})=>this.#moved(detail.player)),board.
addEventListener("change",({detail})=>this.#isConfiguring||this.#changed(detail.cause)),addEventListener("popstate",()=>this.
openAddress(this.settings))}get hasComputer(){return!PEOPLE.includes(this.settings.human)}get level(){let{level}=this.settings;
return level==="danbot"&&this.game.game!=="3x3"?DEFAULT_SETTINGS.level:level}get isWaiting(){return this.settings.human===
"link"&&!!history.state?.hasMovedByLink}get progress(){let total=Array.isArray(this.game.played.moves)?this.game.played.
moves.length:0;return{total,shown:this.game.step??total}}get isPaused(){return!this.isLoading&&this.game.step===this.progress.
total}get#hasFailedMove(){let{error,answer}=this.board;return!!error&&!this.isLoading&&(this.game.step!==null||this.isPerson(
answer.turn))}get canUndo(){if(this.isLoading)return!1;if(this.#hasFailedMove)return!0;let{moves,answer}=this.board;if(this.
settings.human==="link")return this.isWaiting&&this.game.step===null;let isOnlyTheComputers=moves.length===1&&answer.turn===
this.settings.human;return moves.length>0&&!isOnlyTheComputers}isPerson(player){return!this.hasComputer||player===this.settings.
human}openAddress(settings){let read;try{read=readAddress(location.search)}catch(error){return this.#startOver(error)}[this.
settings,this.game,this.notice]=[settings??read.settings,read.game,""],this.#load({isFromLink:!0})}begin(changes={}){let{
game,first}=this.game;this.game={...NEW_GAME,game,first,...changes},this.#addEntry(),this.#load()}set(changes){this.settings=
{...this.settings,...changes},this.#endNeedlessPause(),this.#writeAddress(),this.#configure(),this.#onChange()}stepTo(count){
this.game={...this.game,step:Math.min(count,this.progress.total)},this.#writeAddress(),this.#load({played:{moves:this.game.
played.moves.slice(0,count)}})}playOn(){this.game={...this.game,step:null},this.set({})}#endNeedlessPause(){let turn=this.
board.answer?.turn;this.isPaused&&(!turn||this.isPerson(turn))&&(this.game={...this.game,step:null})}undo(){if(this.#hasFailedMove)
return this.board.undo();this.#addEntry(),this.game={...this.game,step:null},this.#configure(),this.board.undo()}#addEntry(state=null){
this.notice="",history.pushState(state,"",addressOf(this.settings,this.game))}#writeAddress(){history.replaceState(history.
state,"",addressOf(this.settings,this.game))}#startOver(error){[this.game,this.notice]=[NEW_GAME,`This link is not a gam\
e, so here is a new one. ${error.message}`],this.#writeAddress(),this.#load()}#load({played=this.game.played,isFromLink=!1}={}){
[this.isLoading,this.#isFromLink]=[!0,isFromLink],this.#configure(),Object.assign(this.board,startOf(this.game),played),
this.#onChange()}#configure(){let isLookingBack=this.game.step!==null;this.#isConfiguring=!0,Object.assign(this.board,{level:this.
level,human:this.hasComputer&&!isLookingBack?this.settings.human:"both",hints:this.settings.analysis||this.isPaused,disabled:this.
isWaiting||isLookingBack&&this.settings.human==="link"}),this.#isConfiguring=!1}#moved(player){if(this.isLoading=this.#isFromLink=
!1,!this.isPerson(player)&&this.game.step===null)return;let{answer,moves}=this.board,entry={hasMovedByLink:this.settings.
human==="link"};if(answer.turn&&moves.length>MOST_MOVES_IN_A_LINK)return this.#goOnFrom(answer,entry);this.game={...this.
game,played:{moves},step:null},this.#addEntry(entry),this.#configure(),this.#onChange()}#goOnFrom({board,turn,order=[]},entry){
this.game={...this.game,board,turn,order:order.join(","),played:{moves:[]},step:null},this.#addEntry(entry),this.notice=
"This game has outgrown a link, so the link now starts from this position. Back has the earlier moves.",this.#load()}#changed(cause){
if(this.isLoading&&cause==="move")return;let{answer,error,moves}=this.board;if(error&&this.#isFromLink&&FAULTS_OF_A_LINK.
includes(error.code))return this.#startOver(error);if(error&&this.isLoading)return this.#onChange();if((this.#isFromLink||
this.game.step===null)&&(this.game={...this.game,game:answer.game,played:{moves}}),this.#isFromLink&&this.game.step!==null)
return this.stepTo(this.game.step);this.isLoading=this.#isFromLink=!1,this.#endNeedlessPause(),this.#configure(),this.#writeAddress(),
this.#onChange()}};import{$ as $6,routeUrl as routeUrl2,write as write6}from"./panels.js";function showSharing(session){let{settings,game,board,isLoading}=session,isByLink=settings.human==="link";write6("addres\
s",addressOf(settings,game)),write6("link",addressOf({...settings,analysis:!1},{...game,step:null})),$6("share").hidden=
!isByLink,$6("send").hidden=!session.isWaiting,!isLoading&&(isByLink&&write6("share-text",instructionsFor(session)),showSnippets(
board.answer,session))}function instructionsFor({board,game,isWaiting}){let{turn}=board.answer;return game.step!==null?"\
This is an earlier move. Step forward to the last one to go on.":isWaiting?`Send this link to the other player${turn?`, \
who is ${turn}, and open the one they send back`:""}.`:turn?`You are ${turn}. Make your move, then send the link.`:"The \
game is over."}function showSnippets({board,turn,order,game},session){let other=game==="3x3"?null:game,first=session.game.
first==="O"?"O":null,whose=turn?{turn}:session.game.turn?{turn:session.game.turn}:{first},query=queryOf(Object.entries({
board,...whose,order,game:other}));write6("curl",`curl '${routeUrl2(`move?${query}`).href.replaceAll("'","%27")}'`);let opponent=session.
hasComputer?{level:session.level,human:session.settings.human}:{human:"both"},tag=`<tic-tac-toe ${Object.entries({game:other,
...opponent,first}).filter(([,value])=>value).map(([name,value])=>`${name}="${value}"`).join(" ")}></tic-tac-toe>`;write6(
"embed",`<script type="module" src="${routeUrl2("embed.js")}"><\/script>
${tag}`)}if(new URLSearchParams(location.search).has("practice"))new Practice;else{let pageSession=new Session($7("board"),()=>{for(let show of[
showControls,showAnalysis,showReview,showSharing])show(pageSession)});connectControls(pageSession),new SetUp(pageSession),
pageSession.openAddress()}document.body.classList.add("ready");
