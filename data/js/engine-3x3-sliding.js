// tictactable: perfect 3x3-sliding play, looked up in a table. It answers as GET /move does.
// Built from service/js/games/3x3-sliding.js by `make js`.
var shared_default={hasSlides:{"3x3":!1,"3x3-misere":!1,"3x3-vanishing":!1,"3x3-sliding":!0,"3x3-flying":!0},dial:[[0,"r\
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
""],["<na>",""]]};var SIDE=3,CELLS=[0,1,2,3,4,5,6,7,8],CENTRE=4,CORNERS=[0,2,6,8],LINES=shared_default.lines,EVERY_CELL=2**CELLS.length-1,
withCell=(cells,index)=>cells|1<<index,holds=(cells,index)=>(cells&1<<index)!==0,setOf=list=>list.reduce(withCell,0),opposite=index=>CELLS.
length-1-index;function tabulated(valueOf2){let values=Array.from({length:EVERY_CELL+1},(_,cells)=>valueOf2(cells));return cells=>values[cells]}
var indexes=tabulated(cells=>CELLS.filter(index=>holds(cells,index))),size=cells=>indexes(cells).length,linesOf=tabulated(
marks=>LINES.filter(line=>(line.cells&marks)===line.cells)),slide=(source,index)=>CELLS.length*(source+1)+index,targetOf=action=>action%
CELLS.length,slidFrom=action=>action<CELLS.length?null:Math.floor(action/CELLS.length)-1,SYMMETRIES=shared_default.symmetries;
function canonical(board){return SYMMETRIES.map(cells=>cells.map(index=>board[index]).join("")).sort()[0]}var TictactableError=class extends Error{constructor(code,message){super(message),this.name="TictactableError",this.code=
code}};function fail(code,message){throw new TictactableError(code,message)}var OTHER={X:"O",O:"X"},impossible=why=>fail("impossible_board",why),tally=({X,O})=>`X has ${size(X)} mark${size(X)===1?
"":"s"} and O has ${size(O)}`;function lineMaker(board){let makers=["X","O"].filter(player=>linesOf(board[player]).length>
0);return makers.length>1&&impossible("X and O both have a line, but the first line ends the game."),makers[0]}function byCounts(board,first,turn,lineWins){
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
mover}}function emptyCells({mover,last}){return indexes(EVERY_CELL-mover-last)}function boardText({turn,mover,last}){let markAt=index=>holds(
mover,index)?turn:holds(last,index)?OTHER[turn]:".";return CELLS.map(markAt).join("")}var WON=31,IMAGES=SYMMETRIES.map(places=>{let moved=list=>list.map(index=>places[index]),movedSet=tabulated(cells=>setOf(
moved(indexes(cells))));return({mover,last,order})=>({mover:movedSet(mover),last:movedSet(last),order:order&&moved(order)})});
function lookUp(rules,position){let slots=IMAGES.map(imageOf=>rules.slot(imageOf(position))),{table}=rules;return table.
palette[table.slots.charCodeAt(Math.min(...slots))-table.firstCharacter]}function tableMove(rules,position){let best=topBy(
scoredMoves(rules,position),move=>move.score),liked=topBy(best,move=>rules.liking(position,move.action));return topBy(liked,
move=>move.traps)[0].action}function scoredMoves(rules,position){return rules.moves(position).map(action=>{let[reply,traps]=lookUp(
rules,rules.play(position,action));return{action,score:Math.sign(reply)-reply,traps}})}var pliesToEnd=score=>WON-Math.abs(
score);function outcomeOf(score){return score===0?"draw":score>0?"win":"loss"}function topBy(moves,measure){if(moves.length===
1)return moves;let measures=moves.map(measure),most=Math.max(...measures);return moves.filter((move,nth)=>measures[nth]===
most)}var actionsOf=moves=>moves.map(move=>move.action);var SIGHT={perfect:1/0,ruthless:1/0,hard:4,medium:2,easy:1,random:0},WORD=2**32;function choose(rules,{position,level,seed}){
if(level==="perfect"&&seed===null)return tableMove(rules,position);let words=[seed%WORD,Math.floor(seed/WORD),position.mover,
position.last],draw=seed===null?Math.floor(Math.random()*WORD):hash(words),actions=candidates(rules,position,typeof level==
"number"?onDial(level,draw):level);return actions[draw%actions.length]}function onDial(number,draw){let above=shared_default.
dial.findIndex(([place],nth)=>nth>0&&number<=place),[[low,weaker],[high,stronger]]=shared_default.dial.slice(above-1);return hash(
[draw])%(high-low)<number-low?stronger:weaker}function candidates(rules,position,level){if(level==="danbot")return danbotCandidates(
rules,position);let seenScore=({score})=>pliesToEnd(score)<=SIGHT[level]?score:0,best=topBy(scoredMoves(rules,position),
seenScore);if(level!=="ruthless")return actionsOf(best);let trickiest=topBy(best,move=>move.traps),[favourite]=topBy(trickiest,
move=>rules.liking(position,move.action));return[favourite.action]}function danbotCandidates(rules,position){let actions=rules.
moves(position),wins=[...rules.threats(position).keys()],blocks=[...rules.threats(passed(position)).keys()];for(let cells of[
wins,blocks,[CENTRE],CORNERS]){let wanted=actions.filter(action=>cells.includes(action));if(wanted.length>0)return wanted}
return actions}function hash(words){let state=0;for(let word of words)state=state+word+2654435769>>>0,state=Math.imul(state^
state>>>16,2246822507),state=Math.imul(state^state>>>13,3266489909),state=(state^state>>>16)>>>0;return state}var because=(reason,explanation)=>({reason,explanation});function explain(rules,position,action,loses){let index=targetOf(
action),after=rules.play(position,action),[ownLine]=linesOf(after.last),{reason,place}=placeOf(position,index),takes=`Ta\
kes ${place}, square ${index+1}`;if(!rules.lineWins)return because(reason,ownLine?`${takes}, which makes a line and lose\
s.`:`${takes}.`);if(ownLine)return because("win",`Completes the ${ownLine.name}.`);let rival=OTHER[position.turn],rivalLine=rules.
threats(passed(position)).get(index);if(rivalLine)return because("block",`Blocks ${rival}'s ${rivalLine.name}.`);let newThreats=[
...rules.threats(passed(after)).keys()].sort();if(newThreats.length>1)return because("fork",`Forks, threatening to win a\
t ${anyOfSquares(newThreats)}.`);let rivalForks=rules.forks(passed(position));return!loses&&rivalForks.length>0?because(
"block_fork",`Guards against ${rival}'s fork at ${anyOfSquares(rivalForks)}.`):because(reason,`${takes}.`)}function placeOf(position,index){
return index===CENTRE?{reason:"center",place:"the centre"}:CORNERS.includes(index)?holds(position.last,opposite(index))?
{reason:"opposite_corner",place:"the opposite corner"}:{reason:"corner",place:"a corner"}:{reason:"edge",place:"an edge"}}
function anyOfSquares(cells){return`square ${anyOf(cells.map(index=>index+1))}`}function anyOf(items){return items.length>
1?`${items.slice(0,-1).join(", ")} or ${items.at(-1)}`:`${items[0]}`}function answerTo(rules,question){let{position}=question,{board,...state}=stateOf(rules,position),about={game:rules.name,
board,canonical:canonical(board),...state};if(rules.ending(position))return{...about,outcome:null,plies:0,move:null,after:null,
best_moves:[],safe_moves:[],moves:[],continuation:[],...orderOf(position)};let scored=scoredMoves(rules,position),continuation=continuationFrom(
rules,position),moves=bestFirst(scored,continuation[0]).map(move=>({...valueOf(rules,position,move),...rules.moveKeys(position,
move.action)})),action=choose(rules,question),after=rules.play(position,action),chosen=scored.find(move=>move.action===action);
return{...about,outcome:moves[0].outcome,plies:moves[0].plies,move:described(rules,position,chosen),after:{...stateOf(rules,
after),...orderOf(after)},best_moves:actionsOf(topBy(scored,move=>move.score)),safe_moves:actionsOf(topBy(scored,move=>Math.
sign(move.score))),moves,continuation,...orderOf(position)}}var orderOf=({order})=>order&&{order};function stateOf(rules,position){
let board=boardText(position),end=rules.ending(position);if(!end)return{board,turn:position.turn,status:"playing",winner:null,
line:[]};let{winner,line}=end;return{board,turn:null,status:winner?"won":"drawn",winner,line}}function bestFirst(scored,stored){
let first=scored.find(move=>move.action===stored),others=scored.filter(move=>move!==first);return[first,...others.sort((a,b)=>b.
score-a.score)]}function valueOf(rules,position,{action,score,traps}){let outcome=outcomeOf(score),plies=outcome==="draw"?
rules.drawPlies(position):pliesToEnd(score);return{index:targetOf(action),outcome,plies,traps}}function described(rules,position,move){
let{index,...value}=valueOf(rules,position,move);return{index,square:index+1,row:Math.floor(index/SIDE),col:index%SIDE,...value,
...explain(rules,position,move.action,value.outcome==="loss"),...rules.moveKeys(position,move.action)}}function continuationFrom(rules,start){
let actions=[],seen=new Set,keyOf=position2=>position2.turn+rules.slot(position2),position=start;for(;!rules.ending(position)&&
!seen.has(keyOf(position));){seen.add(keyOf(position));let action=tableMove(rules,position);actions.push(action),position=
rules.play(position,action)}return actions}var BRACKET_OR_QUOTED=/([([{])|([)\]}])|"[^"]*"|'[^']*'|`[^`]*`/g;var STAND_IN=/\p{Cs}/gu;function opened(given){let whole=given,inBrackets=!1,text,groups;for(let depth=0;depth<=4&&([text,
groups]=hideGroups(whole),text.trim()==="\uDC00");depth++)inBrackets="([{".includes(groups[0][0]),whole=groups[0].slice(
1,-1);let groupOf=standIn=>groups[standIn.charCodeAt(0)-56320];return{text,restore:part=>part.replace(STAND_IN,groupOf),
inBrackets}}var isOnlyGroups=text=>/^\p{Cs}+$/u.test(text);function hideGroups(text){let groups=[],hidden="",depth=0,start=0,
copiedTo=0;for(let match of text.matchAll(BRACKET_OR_QUOTED)){let[found,opening,closing]=match;if(depth===0&&(start=match.
index),opening&&depth++,closing&&depth--,depth<0)break;depth===0&&(hidden+=text.slice(copiedTo,start)+String.fromCharCode(
56320+groups.length),copiedTo=match.index+found.length,groups.push(text.slice(start,copiedTo)))}return[hidden+text.slice(
copiedTo),groups]}var SYNONYMS=new Map(shared_default.synonyms),LONGEST_MARK=32,TYPOGRAPHY=[[/[\u2500\u2501\u2550\u254c\u254d\u2504\u2505\u2508\u2509\u2010\u2012\u2013\u2014\u2015\u2212]/g,
"-"],[/[\u2502\u2503\u2551\u254e\u254f\u2506\u2507\u250a\u250b\u00a6]/g,"|"],[/[\u2500-\u2570]/g,"+"],[/[\u2018\u2019]/g,
"'"],[/[\u201c\u201d\u201e\u00ab\u00bb]/g,'"'],[/[\x85\u2028\u2029]/g,`
`],[/\p{Cs}/gu,"\uFFFD"],[/[\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff\u20e3]/g,""],[/\u{1f51f}/gu,"10"],[/\r\n?|(\\r)?\\n/g,
`
`]],DRESS=/\x1b\[[\d;]*m|,\s*dtype=[\p{L}\p{N}_.'<>|]+|(^|[^\p{L}\p{N}_])(np\.|numpy\.|torch\.)?(array|matrix|tensor|str_|u?int\d+|float\d+)(?=\()/gu,
WRAPPED=/^(\[.*\]|\(.*\)|\{.*\}|".*"|'.*'|`.*`)$/s,SMALL_NUMBER=/^[-+]?\d{1,2}(\.\d*|,0+)?(e[-+]?\d\d?)?$/,CONTROL_SEPARATOR=/[\x1c-\x1f]/,
isList=value=>Array.isArray(value)||ArrayBuffer.isView(value),isBlank=text=>text.trim()==="",lengthOf=text=>[...text].length,
spacedParts=text=>text.match(/(?:[^\s\x1c-\x1f\x85]|\ufeff)+/g)??[];function tidy(given){let text=given.normalize("NFKC");
for(let[found,plain]of TYPOGRAPHY)text=text.replace(found,plain);return text=text.toLowerCase(),/[(\x1b]/.test(text)?text.
replace(DRESS,"$1"):text}function symbol(text){let cell=unwrapped(unwrapped(tidy(text).trim()).trim()).trim(),number=SMALL_NUMBER.
test(cell)&&Number(cell.replace(",","."));return Number.isInteger(number)?String(BigInt(number)):SYNONYMS.get(cell)??cell}
var unwrapped=text=>WRAPPED.test(text)?text.slice(1,-1):text;function textOf(given){let value=isList(given)&&given.length===
1?given[0]:given;return Object(value)===value||CONTROL_SEPARATOR.test(String(value))?null:String(value)}function readMarks(value){
let parts=typeof value=="string"?splitMarks(unwrapped(value)):value,texts=isList(parts)&&parts.length===3?Array.from(parts,
textOf):[],isShort=text=>text!==null&&lengthOf(text)<=LONGEST_MARK,symbols=texts.filter(isShort).map(symbol),[x,o,empty]=symbols;
if(new Set(symbols).size===3&&x&&o)return{x,o,empty};fail("bad_parameter","marks must be three different symbols, for X,\
 O and empty, such as 1,2,0.")}function splitMarks(text){return text.includes(",")?text.split(","):lengthOf(text)===3?[...text]:
spacedParts(text)}var COORDINATES=["012","123","abc"],MAX_FRAME_LINES=6,isRule=line=>line.trim().length>SIDE&&/^[-=_~*#+|: ]+$/.test(line)&&
/[-=_~*#]{2}|\+/.test(line),isFrame=line=>isRule(line)||isBlank(line)&&line.length!==SIDE;function*drawnRows(lines){if(lines.
length<=SIDE)return yield lines;let frame=new Set(lines.filter(isFrame)),keeping=(...kept)=>lines.filter(line=>kept.includes(
line)||!frame.has(line)),rows=keeping();if(yield rows,rows.length<SIDE&&frame.size<=MAX_FRAME_LINES)for(let one of frame)
for(let other of frame)yield keeping(one,other);yield withoutPadding(lines),yield withoutCoordinates(rows)}function withoutPadding(lines){
let bands=[[]];for(let line of lines)isRule(line)?bands.push([]):bands[bands.length-1].push(line);let rows=[];for(let band of bands.
filter(band2=>band2.length>0)){let written=band.filter(line=>/[^ |]/.test(line));if(written.length>1)return[];rows.push(
written[0]??band.pop())}return rows}function withoutCoordinates([top="",...lines]){let rows=lines.map(line=>line.trimStart());
return[top.replace(/[\s|]/g,""),rows.map(row=>row[0]).join("")].every(text=>COORDINATES.includes(text))?rows.map(row=>row.
replace(/^.[ :]?/,"")):[]}var CELL_SEPARATORS=`,;|	/:\\
`,ROW_SEPARATORS=["/","||","|",`;
`,";",`,
`,",","	","\\",":"];function*textCuts(given,words){let whole=stripped(tidy(given),`
`),{text,restore,inBrackets}=opened(whole),lines=text.split(`
`).length;(inBrackets||lines===1||lines>=CELLS.length)&&(yield*cutAlike([whole],words));for(let rows of rowSplits(text))
rows.length===SIDE&&(yield*cutAlike(rows.map(restore),words))}function*rowSplits(text){text.includes(`
`)&&(yield*drawnRows(stripped(text,`
`).split(`
`)));for(let separator of ROW_SEPARATORS)yield*Object.values(separated(text,separator));yield spacedParts(text),isOnlyGroups(
text)&&(yield[...text])}function*cutAlike(rows,words){let insides=rows.map(opened),pieces=insides.map(({text})=>piecesOf(
text,words));for(let way of Object.keys(pieces[0]))pieces.every(ways2=>ways2[way]?.length===CELLS.length/rows.length)&&(yield insides.
flatMap(({restore},nth)=>pieces[nth][way].map(restore).map(symbol)))}function piecesOf(row,words){let ways2={};for(let separator of CELL_SEPARATORS)
Object.assign(ways2,separated(row,separator));let text=ways2["| around"]?.length===1?ways2["| around"][0]:row;row===`|${text}\
|`&&text.length>1&&text.includes(" ")&&delete ways2["|"],ways2.underlined=ways2["|"]?.map(cell=>stripped(cell,"_"));let spaced=spacedParts(
text);if(spaced.length>1&&(ways2.spaces=spaced),spaced.length===1&&(ways2.trimmed=[...spaced[0]],ways2.words=spelledOut(
spaced[0],words)),!/[\t\n]/.test(text)){ways2.characters=[...text];let evens=ways2.characters.filter((_,nth)=>nth%2===0),
odds=ways2.characters.filter((_,nth)=>nth%2===1);odds.every(isBlank)&&(ways2.evens=evens),evens.every(isBlank)&&(ways2.odds=
odds)}return ways2}function spelledOut(text,words){let pieces=[],rest=text;for(;rest;){let[character]=rest,piece=words.find(
word=>rest.startsWith(word))||character;pieces.push(piece),rest=rest.slice(piece.length)}return pieces}function separated(text,separator){
if(!text.includes(separator))return{};let parts=text.split(separator),ways2={[separator]:parts},[first,...afterFirst]=parts,
beforeLast=[...parts],last=beforeLast.pop();return isBlank(last)&&!beforeLast.includes(last)&&(ways2[`${separator} after`]=
beforeLast),separator==="|"&&isBlank(first)&&(afterFirst.includes(first)||(ways2["| before"]=afterFirst),isBlank(last)&&
(ways2["| around"]=parts.slice(1,-1))),ways2}function stripped(text,character){let start=0,end=text.length;for(;text[start]===
character;)start++;for(;text[end-1]===character;)end--;return text.slice(start,end)}var MAX_BOARD_LENGTH=2e3,EMPTIES=[...shared_default.empties,"0"],PLAIN_BOARD=/^[XO.]{9}$/,NOT_A_CELL="A cell is a list o\
r an object, or has a control character. Send one symbol.",PASS_MARKS="Pass marks, its symbols for X, O and empty, such \
as 1,2,0 or 2,1,0 or 1,-1,0.",badBoard=why=>fail("bad_board",why),misshapen=()=>badBoard("A board is 9 cells or 3 rows o\
f 3, empty ones too: text such as XX..O...., or a list.");function readBoard(board,marks){if(!marks&&typeof board=="stri\
ng"&&PLAIN_BOARD.test(board))return sidesOf(board);let cuts=[...cutsOf(board,marks)];cuts.length===0&&misshapen();let boards=[
...new Set(cuts.flatMap(cells=>meanings(cells,marks)))];if(boards.length===0){let found=[...new Set(cuts[0])].map(each=>JSON.
stringify(each.slice(0,30)));badBoard(`The board has ${found.join(", ")}. ${PASS_MARKS}`)}let likely=boards.filter(each=>leadOn(
each)<=1);return likely.length>1&&badBoard(`The board can be read as ${likely.join(" or ")}. Send one.`),sidesOf(boards.
sort((a,b)=>leadOn(a)-leadOn(b))[0])}function sidesOf(board){let holding=mark=>setOf(CELLS.filter(index=>board[index]===
mark));return{X:holding("X"),O:holding("O")}}function leadOn(board){let{X,O}=sidesOf(board);return Math.abs(size(X)-size(
O))}function meanings(cells,marks){let players=[marks??{x:"x",o:"o"}];!marks&&!cells.includes("o")&&players.push({x:"x",
o:"0"});let empties=marks?[marks.empty]:EMPTIES;return players.flatMap(({x,o})=>{let restIs=wanted=>cells.every((cell,index)=>[
x,o,wanted(index)].includes(cell));return empties.some(empty=>restIs(()=>empty))||firstNumbers(cells,x,o).some(first=>restIs(
index=>String(first+index)))?cells.map(cell=>".XO"[1+[x,o].indexOf(cell)]).join(""):[]})}function firstNumbers(cells,x,o){
return x==="x"&&o==="0"&&!cells.every(cell=>/^[012]$/.test(cell))?[1]:[x,o].some(mark=>/^\p{N}+$/u.test(mark))?[]:[0,1]}
function cutsOf(given,marks){let words=["-1",...Object.values(marks??{})].sort((a,b)=>b.length-a.length),board=given;for(let depth=0;depth<
4&&isList(board)&&board.length===1;depth++)board=board[0];if(typeof board=="string"||Number.isSafeInteger(board))return textCuts(
checkedTexts([board])[0],words);if(isList(board)||misshapen(),board.length===CELLS.length)return[checkedTexts(board).map(
symbol)];board.length!==SIDE&&misshapen();let rows=[...board];return rows.every(row=>isList(row)&&row.length===SIDE)?[checkedTexts(
rows.flatMap(row=>[...row])).map(symbol)]:cutAlike(checkedTexts(rows).map(tidy),words)}function checkedTexts(items){let length=0;
return Array.from(items,item=>{let text=textOf(item)??badBoard(NOT_A_CELL);return length+=typeof item=="string"||isList(
item)?lengthOf(text):1,length>MAX_BOARD_LENGTH&&badBoard(`Send at most ${MAX_BOARD_LENGTH} characters.`),text})}var MOVE_LABEL=/^(?:game|match|episode) ?#?\d{1,9} ?:|\b(?:move|turn|ply|step) ?#?\d{1,4} ?[:.)]|\bplayer (?=[xo]\b)/g,MOVE_VERB=/\b([xo]) +(?:plays|played|moves|moved|takes|took|marks|places)(?: (?:at|to|on|in))?\b/g,
MOVE_NUMBER=/(?<![\w.])(\d{1,4})\.(?!\d)/,BARE_PAIR=/(?<![\d.,([-])(\d), ?(\d)(?![\d.)\]-]|,\d)/g;function plainList(given,{
rows=3,cols=3,hasSlides}){let text=withoutMoveNumbers(withoutWords(given));return rows*cols<=9&&!hasSlides&&/^0*[1-9]\d+$/.
test(text)?[...text].join(" "):holdsBarePairs(text,Math.max(rows,cols))?text.replace(BARE_PAIR,"($1,$2)"):text}function plainMove(given){
return withoutWords(given).replace(/^\d{1,4}\.\s+/,"")}function withoutWords(text){return text.replace(MOVE_LABEL,"").replace(
MOVE_VERB,"$1").trim()}function withoutMoveNumbers(text){let[before,...parts]=text.split(MOVE_NUMBER),numbers=parts.filter(
(_,nth)=>nth%2===0),moves=parts.filter((_,nth)=>nth%2===1).map(withoutOuterSeparators),countsUp=numbers.every((number,nth)=>Number(
number)===nth+1);return numbers.length>0&&countsUp&&moves.every(Boolean)&&!before?moves.join(" "):text}function withoutOuterSeparators(text){
return/[^ \t\n,;](?:.*[^ \t\n,;])?/s.exec(text)?.[0]??""}function holdsBarePairs(text,largest){let numbers=[...text.matchAll(
BARE_PAIR)].flatMap(([,row,col])=>[row,col]),first=numbers.slice(0,6);return numbers.length>2&&new Set(first).size<first.
length&&Math.max(...first)<=largest&&!/\d/.test(text.replace(BARE_PAIR,""))}var MAX_MOVES=2e3,MAX_MOVES_LENGTH=2e5,MAX_MOVE_LENGTH=200,PLAYER_KEYS=["player","mark","side","turn"],CELL_KEYS=["index",
"cell","square","action","move","position","to"],EXAMPLES="Write a cell such as 4, (1,1) or b2.",NUMBER=/[-+]?\d{1,9}(?:\.\d{0,20})?/.
source,CELL=`[a-np-wyz]\\d{1,2}|${NUMBER}`,PAIR=`[([]\\s*(${NUMBER})(?:\\s*,\\s*|\\s+)(${NUMBER})\\s*[)\\]]`,MOVE=new RegExp(
`^(?:([xo])\\s*(?:[:=]\\s*)?)?(?:${PAIR}|(${CELL})(?:-(${CELL}))?)`),PARTING=/^(?:\s*(?:->|[,;>\u2192])\s*(?=\S)|\s+-\s+|\s+|(?=[xo([])|$)/,
LONE_PAIR=/^[([]\s*[([][^,;\s]+(?:\s*,\s*|\s+)[^,;\s]+\s*[)\]]\s*[)\]]$/,FLAT_LIST=/^[()[\]]*(?![()[\]])([^()[\]]*)[()[\]]*$/,
isObject=value=>typeof value=="object"&&value!==null&&!isList(value),playerOf=mark=>mark==="x"||mark==="o"?mark.toUpperCase():
null;function writtenMoves(value,game){let moves=[];for(let move of typeof value=="string"?inText(value,game):inList(value))
moves.push(move),moves.length>MAX_MOVES&&fail("too_large",`Over ${MAX_MOVES} moves came. Send fewer.`);return moves}function*inList(value){
let items=isObject(value)||Number.isInteger(value)?[value]:value;isList(items)||fail("bad_parameter","Moves come as a li\
st such as [4, 1, 0].");for(let[nth,item]of items.entries())yield fromItem(item)??fail("bad_move",`Move ${nth+1} is not \
one move. ${EXAMPLES}`)}function*inText(given,game){given.length>MAX_MOVES_LENGTH&&fail("too_large",`Over ${MAX_MOVES_LENGTH}\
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
fail("bad_move",`That is not one move. ${EXAMPLES}`)}function parsedIfJson(text){if(!/^\s*[[{].*["']/s.test(text))return text;
try{return JSON.parse(text.includes('"')?text:text.replaceAll("'",'"'))}catch{return text}}function asOneItem(value){if(typeof value!=
"string"||value.length>MAX_MOVE_LENGTH)return value;let text=tidy(value).trim();for(let depth=0;depth<MOST_BRACKETS;depth++)
/^(\[.*\]|\(.*\))$/s.test(text)&&(text=text.slice(1,-1).trim());return text.replace(BARE_PAIR2,"($1,$2)")}function replay(rules,start,moves,base){let{position,fault}=replayed(rules,start,moves,base);if(!fault)return position;let isPlain=moves.
length===1&&meaningOf(moves[0],base,rules.hasSlides).action!==null,advice=` Every move is legal if cells count from ${base?
"0, as moves":"1, as squares"}.`;fail("bad_move",isPlain||replayed(rules,start,moves,1-base).fault?fault:fault+advice)}function replayed(rules,start,moves,base){
let position=start;for(let[nth,move]of moves.entries()){let{action,fault}=actionOf(rules,position,move,base);if(fault)return{
fault:`Move ${nth+1}: ${fault}`};position=rules.play(position,action)}return{position}}function actionOf(rules,position,move,base,isForPlayer=!1){
let board=boardText(position),[at,on]=isForPlayer?["",""]:[` at ${board}`,` on ${board}`];if(rules.ending(position))return{
fault:`The game is over${at}.`};if(move.player&&move.player!==position.turn)return{fault:`${position.turn} is to move, n\
ot ${move.player}.`};let{index,source,action}=meaningOf(move,base,rules.hasSlides);if(action===null){let span=base?"1 to\
 9, (1,1) to (3,3)":"0 to 8, (0,0) to (2,2)";return{fault:`'${move.text}' is not a cell. Give one from ${span} or a1 to \
c3.`}}if(board[index]!==".")return{fault:`${base?"Square":"Index"} ${index+base} is taken${on}.`};let isSourceRight=source===
void 0||source===rules.source(position,action);return rules.moves(position).includes(action)&&isSourceRight?{action}:{fault:`\
'${move.text}' is not legal${on}. ${rules.rule}`}}function meaningOf(written,base,hasSlides,rows,cols){let move=hasSlides&&
!written.source?asSlide(written,base):written,index=indexOf(move,base,rows,cols),source=move.source&&indexOf(move.source,
base,rows,cols);return index===null||source===null?{index,source,action:null}:{index,source,action:hasSlides&&move.source?
slide(source,index):index}}function asSlide(move,base){let between=(source2,index)=>({...move,source:{numbers:[source2]},
numbers:[index]});if(move.isHyphenated)return between(...move.numbers);let[action]=move.numbers,source=slidFrom(action);
return!base&&!move.base&&move.numbers.length===1&&CELLS.includes(source)?between(source,targetOf(action)):move}function indexOf(move,base,rows=SIDE,cols=SIDE){
let places=move.numbers.map(number=>number-(move.base??base)),isBelow=(place,limit)=>Number.isInteger(place)&&place>=0&&
place<limit;if(places.length===1)return isBelow(places[0],rows*cols)?places[0]:null;let[row,col]=places;return isBelow(row,
rows)&&isBelow(col,cols)?row*cols+col:null}var OPTION_NAMES=["first","turn","marks","game","level","seed","order","moves","squares","play","play_square"],REVIEW_NAMES=[
"first","game","squares"],PLAYERS=["X","O"],IN_A_ROW=/^(\d{1,9})x(\d{1,9})(?:-?k(\d{1,9}))?(-?mis[e\xe8]re)?$/,SHORTEST_LINE=3,
MOST_CELLS=25,MOST_CELLS_IN_MISERE=20,TOP_OF_DIAL=shared_default.dial.at(-1)[0],isMissing=value=>value==null,isAbsent=value=>isMissing(
value)||value==="",isWhole=value=>typeof value!="object"&&/^\s*\d{1,16}(\.0)?\s*$/.test(value);function readQuestion(rules,board,given){
let options=given??{};checkIsObject(rules,options),checkNames(options,OPTION_NAMES);let seed=readSeed(options.seed);checkGame(
rules,options.game);let first=oneOf(PLAYERS,"first",options.first),turn=oneOf(PLAYERS,"turn",options.turn),marks=isAbsent(
options.marks)?null:readMarks(options.marks),level=readLevel(rules,options.level),order=isAbsent(options.order)?null:readOrder(
options.order,rules);[board,options.moves,options.squares,options.play,options.play_square].every(isMissing)&&fail("bad_\
board","board or moves is required.");let cells=isMissing(board)?{X:0,O:0}:readBoard(board,marks),{moves,base}=movesIn(options,
rules),start=startOf(rules,cells,first,turn,order,moves[0]?.player),before=replay(rules,start,moves,base),action=playedAction(
rules,before,options);return action===null?{position:before,level,seed}:{position:rules.play(before,action),level,seed,played:{
before,action}}}function readGame(rules,listed,given){let options=given??{};checkIsObject(rules,options),checkNames(options,
REVIEW_NAMES),checkGame(rules,options.game);let{squares}=options;isMissing(listed)&&(isMissing(squares)||typeof squares==
"boolean")&&fail("bad_parameter","Pass the game's moves, such as [4, 1, 0].");let first=oneOf(PLAYERS,"first",options.first),
{moves,base}=movesIn({moves:listed,squares},rules);return{start:startOf(rules,{X:0,O:0},first,null,null,moves[0]?.player),
moves,base}}function playedAction(rules,position,{play,play_square:square}){if(isMissing(play)&&isMissing(square))return null;
!isAbsent(play)&&!isAbsent(square)&&fail("bad_parameter","Send either play, from 0, or play_square, from 1.");let base=isAbsent(
square)?0:1,{action,fault}=actionOf(rules,position,oneMove(base?square:play),base,!0);return fault?fail("bad_move",fault):
action}function movesIn({moves,squares},game){return typeof squares=="boolean"?{moves:writtenMoves(moves??[],game),base:Number(
squares)}:isAbsent(squares)?{moves:writtenMoves(moves??[],game),base:0}:(isAbsent(moves)||fail("bad_parameter","Send eit\
her moves, from 0, or squares, from 1."),{moves:writtenMoves(squares,game),base:1})}function startOf(rules,cells,first,turn,order,marked){
try{return rules.position(cells,first,first||turn?turn:marked,order)}catch(error){if(error.code!=="impossible_board")throw error;
return rules.position(cells,first,turn,order)}}function checkIsObject(rules,options){if(typeof options=="object")return;
let typed=String(options).trim().toLowerCase(),level=rules.levels.find(each=>each===typed),example=level?`{ level: "${level}\
" }`:`{ turn: "${typed==="x"?"X":"O"}" }`;fail("bad_parameter",`The second argument is an object of options. Pass one su\
ch as ${example}.`)}function checkNames(options,names){let isValid=name=>names.includes(name)||name.startsWith("_");Object.
keys(options).every(isValid)||fail("bad_parameter",`Options come as an object, and the valid names are ${names.join(", ")}\
.`)}function readLevel(rules,value){return isWhole(value)&&Number(value)<=TOP_OF_DIAL?Number(value):oneOf(rules.levels,"\
level",value,`, or a whole number from 0 to ${TOP_OF_DIAL}`)??"perfect"}function readSeed(value){if(isAbsent(value))return null;
let seed=Number(value);return(!isWhole(value)||!Number.isSafeInteger(seed))&&fail("bad_parameter",`seed must be a whole \
number from 0 to ${Number.MAX_SAFE_INTEGER}.`),seed}function readOrder(value,game){try{let cells=writtenMoves(value,game).
map(move=>move.source?null:indexOf(move,0));if(!cells.includes(null))return cells.length>0?cells:null}catch(error){if(error.
code==="too_large")throw error}fail("bad_parameter","order must list cells from 0 to 8, such as 4,0,8.")}function checkGame(rules,given){
if(isAbsent(given))return;let name=gameName(given);if(name===rules.name)return;fail(name?"no_table":"bad_parameter",`Thi\
s engine has only ${rules.name}. Ask the service for others.`)}function gameName(given){let name=String(given).trim().toLowerCase().
replace(/[_ ]/g,"-").replace("\xD7","x"),match=IN_A_ROW.exec(name);if(!match)return Object.keys(shared_default.hasSlides).
includes(name)?name:null;let[,rows,cols,k=SHORTEST_LINE,misere]=match;return!(Math.min(rows,cols,k)>=SHORTEST_LINE&&k<=Math.
max(rows,cols))||rows*cols>(misere?MOST_CELLS_IN_MISERE:MOST_CELLS)?null:`${Number(rows)}x${Number(cols)}${misere?"-mise\
re":""}`}function oneOf(words,name,value,orElse=""){if(isAbsent(value))return null;let typed=typeof value=="string"?value.
trim().toLowerCase():null,word=words.find(each=>each.toLowerCase()===typed);return word||fail("bad_parameter",`${name} m\
ust be one of ${words.join(", ")}${orElse}.`),word}var FORK_PLIES=3;function reviewOf(rules,{start,moves,base}){let end=rules.ending(replay(rules,start,moves,base)),position=start,
graded=moves.map(move=>{let before=position,{action}=actionOf(rules,before,move,base);return position=rules.play(before,
action),gradedMove(rules,before,action)});return end?{moves:graded,status:end.winner?"won":"drawn",winner:end.winner}:{moves:graded,
status:"playing",winner:null}}function gradedMove(rules,position,action){let scored=scoredMoves(rules,position),bestMoves=topBy(
scored,move=>move.score),best=bestMoves[0].score,{score}=scored.find(move=>move.action===action),isMistake=each=>outcomeOf(
each)!==outcomeOf(best),better=describeMoves(actionsOf(bestMoves)),grade=score===best?"best":"safe",{explanation}=explain(
rules,position,action,score<0);return isMistake(score)?(grade="mistake",explanation=`${describeMistake(rules,position,action,
best,score)}; play ${better} instead.`):best<0?explanation=`The game was already lost${grade==="best"?"":`, though ${better}\
 holds out longer`}. ${explanation}`:grade==="safe"&&(explanation=`${explanation.slice(0,-1)}, but ${better} wins sooner\
.`),{player:position.turn,index:targetOf(action),grade,best_moves:actionsOf(bestMoves),explanation,outcome_before:outcomeOf(
best),outcome_after:outcomeOf(score),chance:scored.some(move=>isMistake(move.score)),...rules.moveKeys(position,action)}}
function describeMistake(rules,position,action,best,score){let after=rules.play(position,action),opponent=after.turn;if(!rules.
lineWins)return rules.ending(after)?.winner?"Makes a line and loses":score<0?`Lets ${opponent} force a win`:"Misses a fo\
rced win";let win=firstThreat(rules,position);if(win)return`Misses the win on the ${win.line.name}`;let threat=firstThreat(
rules,after);if(threat)return`${threat.cell===rules.source(position,action)?"Opens":"Fails to block"} ${opponent}'s ${threat.
line.name}`;let plies=best>0?pliesToEnd(best):pliesToEnd(score)-1,length=`${(plies+1)/2} moves`;if(!rules.fillsBoard)return best>
0?`Misses a win in ${length}`:`Lets ${opponent} force a win in ${length}`;if(best>0)return plies===FORK_PLIES?"Misses a \
fork that wins":`Misses a fork and a win in ${length}`;if(plies>FORK_PLIES)return`Lets ${opponent} force a fork and win \
in ${length}`;let forks=actionsOf(topBy(scoredMoves(rules,after),move=>move.score));return`Lets ${opponent} fork at ${anyOfSquares(
forks)}`}function firstThreat(rules,position){let threats=rules.threats(position),cell=Math.min(...threats.keys());return threats.
size>0?{cell,line:threats.get(cell)}:null}function describeMoves(actions){return slidFrom(actions[0])===null?anyOfSquares(
actions):anyOf(actions.map(action=>`${slidFrom(action)+1}-${targetOf(action)+1}`))}function createEngine(kind,game){let rules={...kind,...game};function analyze2(board,options){let question=readQuestion(
rules,board,options),{played}=question,answer=answerTo(rules,question);return played?{...answer,played:gradedMove(rules,
played.before,played.action)}:answer}function bestMove2(board,options){let question=readQuestion(rules,board,options);return rules.
ending(question.position)?null:choose(rules,question)}function review2(moves,options){return reviewOf(rules,readGame(rules,
moves,options))}function readMoves2(options,rows,cols){let hasSlides=shared_default.hasSlides[gameName(options.game||rules.
name)],{moves,base}=movesIn(options,{rows,cols,hasSlides});return moves.map(move=>{let{index,action}=meaningOf(move,base,
hasSlides,rows,cols);return{index,action,player:move.player}})}return{analyze:analyze2,bestMove:bestMove2,readMoves:readMoves2,
review:review2,rule:rules.rule}}var ways=(n,k)=>k===0?1:ways(n-1,k-1)*n/k,rank=tabulated(set=>indexes(set).reduce((sum,member,nth)=>sum+ways(member,nth+
1),0)),sharings=marks=>ways(marks,Math.ceil(marks/2)),boardsWith=marks=>ways(CELLS.length,marks)*sharings(marks);function boardSlots(mostMarks){
let firstSlot=marks=>marks>=mostMarks?0:firstSlot(marks+1)+boardsWith(marks+1),rowStart=tabulated(set=>firstSlot(size(set))+
rank(set)*sharings(size(set)));return({mover,last})=>{let heldByLast=0;return indexes(mover|last).forEach((index,nth)=>{
holds(last,index)&&(heldByLast=withCell(heldByLast,nth))}),rowStart(mover|last)+rank(heldByLast)}}var MARKS=3,OR_SEND_MOVES=", or send the game so far in place of the board: moves=4,0,8",THREE_MARKS={...SHARED_RULES,sideToMove(board,first,turn){
let counts=[size(board.X),size(board.O)];return Math.max(...counts)>MARKS&&impossible(`${tally(board)}, but each side ha\
s only ${MARKS} marks.`),Math.min(...counts)<MARKS?byCounts(board,first,turn,this.lineWins):OTHER[lineMaker(board)]??turn??
fail("bad_parameter",`With six marks on the board, the counts cannot tell who moves. Pass turn=X or turn=O${OR_SEND_MOVES}`)},
drawPlies:()=>0,moveKeys(position,action){return{action,source:this.source(position,action)}}};var KIND={...THREE_MARKS,moves(position){let empty=emptyCells(position);return size(position.mover)<MARKS?empty:this.slides.
filter(action=>holds(position.mover,slidFrom(action))&&empty.includes(targetOf(action)))},source:(position,action)=>slidFrom(
action),slot:boardSlots(2*MARKS)};var x3_sliding_default={name:"3x3-sliding",rule:"3 in a row wins. Once your three marks are placed, slide one a step alo\
ng a line.",lineWins:!0,fillsBoard:!1,hasSlides:!0,slides:[10,12,13,18,20,22,28,31,32,36,40,42,45,46,47,48,50,51,52,53,56,
58,62,66,67,70,76,78,80,85,86,88],levels:["perfect","ruthless","hard","medium","easy","random"],table:{palette:[[-31,0],
[-29,0],[-27,0],[-25,0],[-23,0],[-21,0],[0,0],[0,1],[0,2],[0,3],[0,5],[22,0],[22,4],[22,6],[22,8],[24,0],[24,1],[24,2],[
24,3],[24,5],[24,6],[24,7],[26,0],[26,2],[26,4],[26,5],[28,0],[28,1],[28,2],[28,3],[28,4],[28,5],[30,0],[30,1],[30,2],[30,
3],[30,4],[30,5]],firstCharacter:35,slots:"#C@F9))$)$$$$$$$$$$$##F@9))))$$$$$$$$$###CA@D@@DE?DED#??++''#=?==GD$+$D)C$$#%\
*''C==?%C)$$###G+$C*%C%@$9)''=$$###D)#9+'E))93)DDD)C##D=$#.+&CDDDDDDDDDDDDDDDDDDDDD#CH@@@@D))DGG$*++++++++++++++++++++++\
+++@99+))D)D#######+CC%B$C))DDDD##DG$$444EEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEE\
EEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEE#EF?FE>F*DD*=FD$(???????????????????????????????????????????C:EDEEE))))))))))\
)))))))))))))))))))))))CF$.&&#GD)))))D4444444444444444444444444444444444444444444444444444444444444444444444444444444444\
444444444444444444444444444444444444444444444444444444444444444444444444444444444444444444444444444444444444444444444444\
444#C@GG)DDDDD***G+++''#9++GDD$)#######'++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++\
+++++++++++++++++++++++@@DDEED))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))\
))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))\
))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))\
))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))\
))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))\
))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))\
))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))\
)))))))))))))))))))))))))))))))))))))))))))#CDD=@C=@$#C*@@@@&))))))))))))>=9+=DF)E#+=C))EEEE############C@**)&&&&#=+C>FD\
%)#####################)C=)EEEE###F@CD)=%+%=%=)F#@+%D@&C)C#=*&C)EC=CD)*'D.C$EE)$FFC)?$CFD#*ED9?++ED#+++9D%##+++++5EF#=$9\
*E)*?C#@#################################################################>)C))))+DD@@==FD+++CCCCCCCCCCCCCCCCCCCCCCCCCCCC\
CCCCCCCCCCCCCCCCCCCCCCC*++##############################################################################################\
#################################F'+==FDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDD\
DDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDD\
DDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDD#E)CCCC&++++++++++++++++++++++++++++++++++++++++++D++##################################\
########################################################################################################################\
########################################################################################################################\
########################################################################################################################\
#######################################################################################################=*D2*%DGG%))CCG)D\
DDCF)CDDGF))DDDDDDDC9)+FDDC+++DDDDDDDDDDDDDDDDDDDDDDDDD9%++FG+),,EEEEEEEEC)C)+%%%%%%%%%%%%%CD++%%%%%%%%))GGEE9%+*FGGGGGG\
GGGGGGGGGGGGG9AF)AG)GCD=G9GGG))9&)GGG/G=G9+*CCCCC%FCCCC%GGF%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%\
%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%**CCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCC\
CCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCC\
CCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCDDCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCC\
CCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCC\
CCCCCCCCCCCCCCCCCCC:))99))9,'<,9)))))))))))<));&&&&&&&&&&&2+9++)))))))))))))+:::::))))*9999999999999999+:::::<))<<<<<<<<\
<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<\
<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<,+,,,,,,00766-6&&&&&&&&&&&++++++++))))))))))))))))))))))))))))))))))))))+888'''''1"}};var{analyze,bestMove,readMoves,review,rule}=createEngine(KIND,x3_sliding_default);export{TictactableError,analyze,bestMove,readMoves,review,rule};
