// tictactable: perfect 4x4 play, looked up in a table. It answers as GET /move does.
// Built from service/js/games/4x4.js by `make js`.
var g1=Object.defineProperty;var I2=Object.getOwnPropertyDescriptor;var R2=Object.getOwnPropertyNames;var C2=Object.prototype.hasOwnProperty;var P2=(e,t)=>{for(var n in t)g1(e,n,{get:t[n],enumerable:!0})},j2=(e,t,n,o)=>{if(t&&typeof t=="object"||typeof t=="func\
tion")for(let r of R2(t))!C2.call(e,r)&&r!==n&&g1(e,r,{get:()=>t[r],enumerable:!(o=I2(t,r))||o.enumerable});return e};var B2=e=>j2(g1({},"__esModule",{value:!0}),e);var St={};P2(St,{TictactableError:()=>H,analyze:()=>Ot,bestMove:()=>xt,readMoves:()=>wt,review:()=>_t,rule:()=>$t});module.
exports=B2(St);var F="abcdefgh",j=(e,t)=>e|1<<t,$=(e,t)=>(e&1<<t)!==0;function G(e){let t=[];return n=>t[n]??=e(n)}var j1=e=>Array.from(
{length:e},(t,n)=>n),B1=G(e=>{let t=[];for(let n=0;e>>n!==0;n++)$(e,n)&&t.push(n);return t});function y(e){let t=0;for(let n=e;n!==
0;n&=n-1)t++;return t}function X1({rows:e,cols:t,lines:n,symmetries:o,places:r}){let s=e*t;return{rows:e,cols:t,count:s,
lines:n,symmetries:o,places:r,cells:j1(s),everyCell:2**s-1,linesThrough:j1(s).map(i=>n.filter(c=>$(c.cells,i))),linesOf:G(
i=>n.filter(c=>(c.cells&i)===c.cells))}}var D1=({count:e},t,n)=>e*(t+1)+n,g=({count:e},t)=>t%e,W=({count:e},t)=>t<e?null:
Math.floor(t/e)-1;function F1({symmetries:e},t){return e.reduce((o,r)=>{let s=o.findIndex((i,c)=>t[i]!==t[r[c]]);return s<
0||t[o[s]]<t[r[s]]?o:r}).map(o=>t[o]).join("")}var S={dial:[[0,"random"],[20,"easy"],[40,"medium"],[60,"hard"],[100,"perfect"]],empties:["","#","*","-",".","?","_","b",
"blank","e","empty","n","~","\xB7","\u2022","\u2219","\u22C5","\u25A0","\u25A1","\u25A2","\u25AA","\u25AB","\u25FB","\u25FC",
"\u25FD","\u25FE","\u2610","\u2796","\u2B1B","\u2B1C","\u{1F532}","\u{1F533}"],synonyms:[["\u0445","x"],["\u03C7","x"],[
"\xD7","x"],["\u2715","x"],["\u2716","x"],["\u2717","x"],["\u2718","x"],["\u274C","x"],["\u274E","x"],["\u2573","x"],["\u2613",
"x"],["\u2A2F","x"],["\u2A09","x"],["\u{1F1FD}","x"],["\u{1F5D9}","x"],["\u043E","o"],["\u03BF","o"],["\u0585","o"],["\u25CB",
"o"],["\u25EF","o"],["\u2B55","o"],["\u3007","o"],["\u2B58","o"],["\u{1F17E}","o"],["\u{1F1F4}","o"],["null",""],["none",
""],["nil",""],["undefined",""],["nan",""],["na",""],["<na>",""]]};var H=class extends Error{static name="TictactableError";constructor(t,n,o){super(n),this.name="TictactableError",this.code=
t,Object.assign(this,o)}};function m(e,t,n){throw new H(e,t,n)}var J={problem:"no_move",index:null};var x={X:"O",O:"X"},A=(e,t)=>m("impossible_board",t,{problem:e}),b1=({X:e,O:t})=>`X has ${y(e)} mark${y(e)===1?"":"s"} a\
nd O has ${y(t)}`;function D2(e,t){let n=["X","O"].filter(o=>e.linesOf(t[o]).length>0);return n.length>1&&A("both_have_l\
ines","X and O both have a line, but the first line ends the game."),n[0]}function G1({grid:e,lineWins:t},n,o,r){let s=y(
n.X)-y(n.O);Math.abs(s)>1&&A("uneven_marks",`${b1(n)}, but the players take turns.`);let i=D2(e,n),c=o??x[i]??r??"X";s>0&&
(c="X"),s<0&&(c="O");let a=s===0?c:x[c],f=!i&&y(n.X|n.O)<e.count;if(o&&o!==c&&A("wrong_first",`${b1(n)}, so ${c} started\
, not ${o}.`),i===a){let l=t?"had won":"had made a line";A("moved_after_end",`${x[a]} moved after ${a} ${l}.`)}return r&&
r!==a&&f&&A("wrong_turn",`${b1(n)}, and ${c} started, so ${a} is to move, not ${r}.`),c==="O"&&!o&&!r&&A("first_needed",
"O must have started. If so, pass first=O."),a}function W1(e,t){return{...e,...t,grid:X1(t.grid)}}var H1={position(e,t,n,o){let r=this.sideToMove(e,t,n),s=e[x[r]];return this.
grid.linesOf(s).reduce((i,c)=>i&c.cells,this.grid.everyCell)===0&&A("separate_lines",`${x[r]} has lines with no cell in \
common.`),this.ordered({turn:r,mover:e[r],last:s,order:void 0},o)},sideToMove(e,t,n){return G1(this,e,t,n)},ordered(e,t){
return t&&m("bad_parameter","This game has no order. Leave it out."),e},moves(e){return Q(this.grid,e)},source:()=>null,
moveKeys:()=>null,play(e,t){let n=this.source(e,t),o=n===null?e.mover:e.mover-j(0,n),r=g(this.grid,t),s=e.order&&[...e.order.
filter(i=>i!==n),r];return{turn:x[e.turn],mover:e.last,last:j(o,r),order:s}},ending(e){let t=this.grid.linesOf(e.last);return t.
length>0?{winner:this.lineWins?x[e.turn]:e.turn,line:this.grid.cells.filter(n=>t.some(o=>$(o.cells,n)))}:Q(this.grid,e).
length>0?null:{winner:null,line:[]}},threats(e){let t=new Map;for(let n of this.moves(e)){let[o]=this.grid.linesOf(this.
play(e,n).last);o&&t.set(g(this.grid,n),o)}return t},forks(e){let t=this.moves(e).filter(n=>{let o=this.play(e,n);return!this.
ending(o)&&this.threats(M(o)).size>1});return this.grid.cells.filter(n=>t.some(o=>g(this.grid,o)===n))},liking(e){let{grid:t}=this,
n=this.threats(M(e));return({action:o})=>{let r=g(t,o),s=t.linesThrough[r].length;return n.has(r)?t.lines.length+s:s}}};
function M({turn:e,mover:t,last:n,order:o}){return{turn:x[e],mover:n,last:t,order:o}}function Q(e,{mover:t,last:n}){return B1(
e.everyCell-t-n)}function Z(e,{turn:t,mover:n,last:o}){let r=s=>$(n,s)?t:$(o,s)?x[t]:".";return e.cells.map(r).join("")}var E=31,y1=2-E,F2=E-1,G2=E-3,O1=e=>Math.sign(e)-e;function V1(e,t){let n=W2(t.gapsByScore),o=H2(e),r=s=>n.get(o(s))??0;
return t.omitsPlainScores?V2(e,r):r}function W2(e){let t=new Map;for(let[n,o]of e){let r=0;for(let s of o)r+=s,t.set(r,n)}
return t}function H2({count:e,symmetries:t}){let n=G(r=>{if(r===0)return t.map(()=>0);let s=31-Math.clz32(r);return n(r-
(1<<s)).map((i,c)=>i+3**t[c][s])}),o=(r,s)=>r.reduce((i,c)=>i*(e+1)+s[c]+1,0);return({mover:r,last:s,order:i})=>{let[c,a]=[
n(r),n(s)],f=1/0;for(let l=0;l<t.length;l++){let u=i?o(i,t[l]):c[l]+2*a[l];f=Math.min(f,u)}return f}}function V2(e,t){let n=G(
o=>q2(e,o));return function o(r){let{mover:s,last:i}=r,[c,a]=[n(s),n(i)];if(a.hasLine)return-E;if(c.threats&~i)return F2;
let f=a.threats&~s;if(y(f)>1)return y1;if(f)return O1(o({mover:i,last:s|f}));let l=0;for(let u of c.pairs)if(!(u&i)){if(u&
l)return G2;l|=u}return t(r)}}function q2(e,t){let n={hasLine:!1,threats:0,pairs:[]};for(let o of e.lines){let r=o.cells&
~t,s=y(r);s===0&&(n.hasLine=!0),s===1&&(n.threats|=r),s===2&&!n.pairs.includes(r)&&n.pairs.push(r)}return n}function e1(e,t){let n=b(v(e,t),r=>r.score);if(n.length===1)return n[0].action;let o=b(n,e.liking(t));return b(o,r=>V(e,
t,r.action))[0].action}function v(e,t){return e.moves(t).map(n=>({action:n,score:O1(e.scoreOf(e.play(t,n)))}))}function V(e,t,n){
let o=e.play(t,n);if(e.ending(o))return 0;let r=Math.sign(e.scoreOf(o));return v(e,o).filter(({score:s})=>y1<s&&Math.sign(
s)<r).length}var I=e=>E-Math.abs(e);function R(e){return e===0?"draw":e>0?"win":"loss"}function b(e,t){if(e.length===1)return e;
let n=e.map(t),o=Math.max(...n);return e.filter((r,s)=>n[s]===o)}var T=e=>e.map(t=>t.action);var z2={perfect:1/0,ruthless:1/0,hard:4,medium:2,easy:1,random:0},x1=2**32,K2=4,U2=[0,2,6,8];function t1(e,{position:t,level:n,
seed:o}){if(n==="perfect"&&o===null)return e1(e,t);let r=[o%x1,Math.floor(o/x1),t.mover,t.last],s=o===null?Math.floor(Math.
random()*x1):q1(r),i=J2(e,t,typeof n=="number"?Y2(n,s):n);return i[s%i.length]}function Y2(e,t){let n=S.dial.findIndex(([
c],a)=>a>0&&e<=c),[[o,r],[s,i]]=S.dial.slice(n-1);return q1([t])%(s-o)<e-o?i:r}function J2(e,t,n){if(n==="danbot")return Q2(
e,t);let o=({score:c})=>I(c)<=z2[n]?c:0,r=b(v(e,t),o);if(n!=="ruthless")return T(r);let s=b(r,c=>V(e,t,c.action)),[i]=b(
s,e.liking(t));return[i.action]}function Q2(e,t){let n=e.moves(t),o=[...e.threats(t).keys()],r=[...e.threats(M(t)).keys()];
for(let s of[o,r,[K2],U2]){let i=n.filter(c=>s.includes(c));if(i.length>0)return i}return n}function q1(e){let t=0;for(let n of e)
t=t+n+2654435769>>>0,t=Math.imul(t^t>>>16,2246822507),t=Math.imul(t^t>>>13,3266489909),t=(t^t>>>16)>>>0;return t}var B=(e,t)=>({reason:e,explanation:t});function n1(e,t,n,o){let r=g(e.grid,n),s=e.play(t,n),[i]=e.grid.linesOf(s.last),
{reason:c,place:a}=Z2(e.grid,t,r),f=`Takes ${a}square ${r+1}`;if(!e.lineWins)return B(c,i?`${f}, which makes a line and \
loses.`:`${f}.`);if(i)return B("win",`Completes the ${i.name}.`);let l=x[t.turn],u=e.threats(M(t)).get(r);if(u)return B(
"block",`Blocks ${l}'s ${u.name}.`);let d=[...e.threats(M(s)).keys()].sort((_,h)=>_-h);if(d.length>1)return B("fork",`Fo\
rks, threatening to win at ${q(d)}.`);let p=e.forks(M(t));return!o&&p.length>0?B("block_fork",`Guards against ${l}'s for\
k at ${q(p)}.`):B(c,`${f}.`)}function Z2({places:e,count:t},n,o){let s=e[o]==="corner"&&$(n.last,t-1-o)?"opposite_corner":
e[o],i={center:t%2?"the centre, ":"a middle cell, ",opposite_corner:"the opposite corner, ",corner:"a corner, ",edge:"an\
 edge, "};return{reason:s,place:i[s]??""}}function q(e){return`square ${w1(e.map(t=>t+1))}`}function w1(e){return e.length>
1?`${e.slice(0,-1).join(", ")} or ${e.at(-1)}`:`${e[0]}`}function K1(e,t){let{position:n}=t,{board:o,turn:r,status:s,winner:i,line:c}=z1(e,n),a={game:e.name,board:o,canonical:F1(
e.grid,o),turn:r,status:s,winner:i,line:c,outcome:null,plies:0,move:null,after:null,best_moves:[],safe_moves:[],moves:[],
continuation:[]};if(n.order&&(a.order=n.order),s!=="playing")return a;let f=v(e,n);a.continuation=oe(e,n);let l=ee(f,a.continuation[0]);
a.moves=l.map(p=>te(e,n,p)),a.outcome=a.moves[0].outcome,a.plies=a.moves[0].plies,a.best_moves=T(b(f,p=>p.score)),a.safe_moves=
T(b(f,p=>Math.sign(p.score)));let u=t1(e,t),d=e.play(n,u);return a.move=ne(e,n,u,a.moves[T(l).indexOf(u)]),a.after=z1(e,
d),d.order&&(a.after.order=d.order),a}function z1(e,t){let n=Z(e.grid,t),o=e.ending(t);if(!o)return{board:n,turn:t.turn,
status:"playing",winner:null,line:[]};let{winner:r,line:s}=o;return{board:n,turn:null,status:r?"won":"drawn",winner:r,line:s}}
function ee(e,t){let n=e.find(r=>r.action===t),o=e.filter(r=>r!==n);return[n,...o.sort((r,s)=>s.score-r.score)]}function te(e,t,{
action:n,score:o}){let r=R(o),s=r==="draw"?e.drawPlies(t):I(o),i={index:g(e.grid,n),outcome:r,plies:s,traps:V(e,t,n)};return Object.
assign(i,e.moveKeys(t,n))}function ne(e,t,n,{index:o,outcome:r,plies:s,traps:i}){let{reason:c,explanation:a}=n1(e,t,n,r===
"loss"),[f,l]=[Math.floor(o/e.grid.cols),o%e.grid.cols],u={index:o,square:o+1,row:f,col:l,outcome:r,plies:s,traps:i,reason:c,
explanation:a};return Object.assign(u,e.moveKeys(t,n))}function oe(e,t){let n=[],o=new Set,r=({turn:i,mover:c,last:a,order:f})=>`${i}\
 ${c} ${a} ${f}`,s=t;for(;!e.ending(s)&&!o.has(r(s));){o.add(r(s));let i=e1(e,s);n.push(i),s=e.play(s,i)}return n}var _1={"3x3":!1,"3x3-misere":!1,"3x3-vanishing":!1,"3x3-sliding":!0,"3x3-flying":!0,"4x4":!1,"4x4-k3":!1};var se=/[\x1c-\x1f\x85\ufeff]/g,o1=e=>e.replace(se," "),z=e=>o1(e).trim();var ie=/^(\d{1,9})x(\d{1,9})(?:-?k(\d{1,9}))?(-?mis[e\xe8]re)?$/,ce=3,ae=25,fe=20,le=e=>Object.hasOwn(_1,e),U1=e=>_1[e]??
!1;function r1(e){let t=z(String(e)).toLowerCase().replace(/[_ ]/g,"-").replace("\xD7","x"),n=ie.exec(t);if(!n)return le(
t)?t:null;let[o,r]=[Number(n[1]),Number(n[2])],s=Math.min(o,r),i=Number(n[3]??s),c=!!n[4];return!(Math.min(o,r,i)>=ce&&i<=
Math.max(o,r))||o*r>(c?fe:ae)?null:`${o}x${r}${i===s?"":`-k${i}`}${c?"-misere":""}`}function Y1(e){let[,t,n]=/^\s*(\d)[x\xd7](\d)(?!\d)/i.
exec(e)??[null,3,3];return{rows:Number(t),cols:Number(n)}}var ue=/([([{])|([)\]}])|"[^"]*"|'[^']*'|`[^`]*`/g;var me=/\p{Cs}/gu;function $1(e){let t=e,n=!1,o,r;for(let i=0;i<=4&&([o,r]=de(t),o.trim()==="\uDC00");i++)n="([{".includes(
r[0][0]),t=r[0].slice(1,-1);let s=i=>r[i.charCodeAt(0)-56320];return{text:o,restore:i=>i.replace(me,s),inBrackets:n}}var J1=e=>/^\p{Cs}+$/u.
test(e);function de(e){let t=[],n="",o=0,r=0,s=0;for(let i of e.matchAll(ue)){let[c,a,f]=i;if(o===0&&(r=i.index),a&&o++,
f&&o--,o<0)break;o===0&&(n+=e.slice(s,r)+String.fromCharCode(56320+t.length),s=i.index+c.length,t.push(e.slice(r,s)))}return[
n+e.slice(s),t]}var pe=new Map(S.synonyms),he=32,ge=[[/[\u2500\u2501\u2550\u254c\u254d\u2504\u2505\u2508\u2509\u2010\u2012\u2013\u2014\u2015\u2212]/g,
"-"],[/[\u2502\u2503\u2551\u254e\u254f\u2506\u2507\u250a\u250b\u00a6]/g,"|"],[/[\u2500-\u2570]/g,"+"],[/[\u2018\u2019]/g,
"'"],[/[\u201c\u201d\u201e\u00ab\u00bb]/g,'"'],[/[\x85\u2028\u2029]/g,`
`],[/\p{Cs}/gu,"\uFFFD"],[/[\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff\u20e3]/g,""],[/\u{1f51f}/gu,"10"],[/(?!\d)\p{Nd}/gu,we],
[/\r\n?|(\\r)?\\n/g,`
`]],be=/\x1b\[[\d;]*m|,\s*dtype=[\p{L}\p{N}_.'<>|]+|(^|[^\p{L}\p{N}_])(np\.|numpy\.|torch\.)?(array|matrix|tensor|str_|u?int\d+|float\d+)(?=\()/gu,
ye=/^b(?='[^']*'$)/,Oe=/^(\[.*\]|\(.*\)|\{.*\}|".*"|'.*'|`.*`)$/s,xe=/^[-+]?\d{1,2}(\.\d*|,0+)?(e[-+]?\d\d?)?$/,O=e=>Array.
isArray(e)||ArrayBuffer.isView(e),N=e=>e.trim()==="",s1=e=>[...e].length,i1=e=>e.match(/\S+/g)??[];function we(e){let t=0;
for(;/\p{Nd}/u.test(String.fromCodePoint(e.codePointAt(0)-t-1));)t++;return t%10}function k(e){let t=e.normalize("NFKC");
for(let[n,o]of ge)t=t.replace(n,o);return t=o1(t).toLowerCase(),/[(\x1b]/.test(t)?t.replace(be,"$1"):t}function L(e){let t=S1(
S1(k(e).trim().replace(ye,"")).trim()).trim(),n=xe.test(t)&&Number(t.replace(",","."));return Number.isInteger(n)?String(
BigInt(n)):pe.get(t)??t}var S1=e=>Oe.test(e)?e.slice(1,-1):e;function M1(e){let t=O(e)&&e.length===1?e[0]:e;return Object(
t)===t?null:String(t)}function Q1(e){let t=typeof e=="string"?_e(S1(o1(e))):e,n=O(t)&&t.length===3?Array.from(t,M1):[],o=a=>a!==
null&&s1(a)<=he,r=n.filter(o).map(L),[s,i,c]=r;if(new Set(r).size===3&&s&&i)return{x:s,o:i,empty:c};m("bad_parameter","m\
arks must be three different symbols, for X, O and empty, such as 1,2,0.")}function _e(e){return e.includes(",")?e.split(
","):s1(e)===3?[...e]:i1(e)}var $e=["01234567","12345678",F],Se=6,Z1=(e,t)=>e.trim().length>t&&/^[-=_~*#+|: ]+$/.test(e)&&/[-=_~*#]{2}|\+/.test(e),Me=(e,t)=>Z1(
e,t)||N(e)&&e.length!==t;function*e2(e,t){if(t.length<=e.rows)return yield t;let n=new Set(t.filter(s=>Me(s,e.cols))),o=(...s)=>t.
filter(i=>s.includes(i)||!n.has(i)),r=o();if(yield r,r.length<e.rows&&n.size<=Se)for(let s of n)for(let i of n)yield o(s,
i);yield Ee(e,t),yield ve(e,r)}function Ee(e,t){let n=[[]];for(let r of t)Z1(r,e.cols)?n.push([]):n[n.length-1].push(r);
let o=[];for(let r of n.filter(s=>s.length>0)){let s=r.filter(i=>/[^ |]/.test(i));if(s.length>1)return[];o.push(s[0]??r.
pop())}return o}function ve(e,[t="",...n]){let o=n.map(i=>i.trimStart()),r=(i,c)=>$e.some(a=>a.slice(0,c)===i),s=o.map(i=>i[0]).
join("");return!r(t.replace(/[\s|]/g,""),e.cols)||!r(s,e.rows)?[]:o.map(i=>i.replace(/^.[ :]?/,""))}var Te=`,;|	/:\\
`,ke=["/","||","|",`;
`,";",`,
`,",","	","\\",":"];function*t2(e,t,n){let o=E1(k(t),`
`),{text:r,restore:s,inBrackets:i}=$1(o),c=r.split(`
`).length;(i||c===1||c>=e.count)&&(yield*c1(e,[o],n));for(let a of Ae(e,r))a.length===e.rows&&(yield*c1(e,a.map(s),n))}function*Ae(e,t){
t.includes(`
`)&&(yield*e2(e,E1(t,`
`).split(`
`)));for(let n of ke)yield*Object.values(n2(t,n));yield i1(t),J1(t)&&(yield[...t])}function*c1(e,t,n){let o=t.map($1),r=o.
map(({text:s})=>Ne(s,n));for(let s of Object.keys(r[0]))r.every(i=>i[s]?.length===e.count/t.length)&&(yield o.flatMap(({
restore:i},c)=>r[c][s].map(i).map(L)))}function Ne(e,t){let n={};for(let i of Te)Object.assign(n,n2(e,i));let r=n["| aro\
und"]?.length===1?n["| around"][0]:e;e===`|${r}|`&&r.length>1&&r.includes(" ")&&delete n["|"],n.underlined=n["|"]?.map(i=>E1(
i,"_"));let s=i1(r);if(s.length>1&&(n.spaces=s),s.length===1&&(n.trimmed=[...s[0]],n.words=Le(s[0],t)),!/[\t\n]/.test(r)){
n.characters=[...r];let i=n.characters.filter((a,f)=>f%2===0),c=n.characters.filter((a,f)=>f%2===1);c.every(N)&&(n.evens=
i),i.every(N)&&(n.odds=c)}return n}function Le(e,t){let n=[],o=e;for(;o;){let[r]=o,s=t.find(i=>o.startsWith(i))||r;n.push(
s),o=o.slice(s.length)}return n}function n2(e,t){if(!e.includes(t))return{};let n=e.split(t),o={[t]:n},[r,...s]=n,i=[...n],
c=i.pop();return N(c)&&!i.includes(c)&&(o[`${t} after`]=i),t==="|"&&N(r)&&(s.includes(r)||(o["| before"]=s),N(c)&&(o["| \
around"]=n.slice(1,-1))),o}function E1(e,t){let n=0,o=e.length;for(;e[n]===t;)n++;for(;e[o-1]===t;)o--;return e.slice(n,
o)}var o2=2e3,Re=[...S.empties,"0"],Ce=/^[XO.]*$/,Pe="A cell is a list or an object. Send one symbol.",je="Pass marks, its \
symbols for X, O and empty, such as 1,2,0 or 2,1,0 or 1,-1,0.",X=e=>m("bad_board",e);function T1({rows:e,cols:t,count:n}){
let o="XX..O".padEnd(n,".");X(`A board is ${n} cells or ${e} rows of ${t}, empty ones too: text such as ${o}, or a list.`)}
function r2(e,t,n){let o=typeof t=="string"&&t.length===e.count&&Ce.test(t);if(!n&&o)return k1(t);let r=[...De(e,t,n)];r.
length===0&&T1(e);let s=[...new Set(r.flatMap(c=>Be(c,n)))];if(s.length===0){let c=[...new Set(r[0])].map(a=>JSON.stringify(
a.slice(0,30)));X(`The board has ${c.join(", ")}. ${je}`)}let i=s.filter(c=>v1(c)<=1);return i.length>1&&X(`The board ca\
n be read as ${i.join(" or ")}. Send one.`),k1(s.sort((c,a)=>v1(c)-v1(a))[0])}function k1(e){let t={X:0,O:0};for(let n=0;n<
e.length;n++)e[n]==="X"&&(t.X=j(t.X,n)),e[n]==="O"&&(t.O=j(t.O,n));return t}function v1(e){let{X:t,O:n}=k1(e);return Math.
abs(y(t)-y(n))}function Be(e,t){let n=[t??{x:"x",o:"o"}];!t&&!e.includes("o")&&n.push({x:"x",o:"0"});let o=t?[t.empty]:Re;
return n.flatMap(({x:r,o:s})=>{let i=a=>e.every((f,l)=>[r,s,a(l)].includes(f));return o.some(a=>i(()=>a))||Xe(e,r,s).some(
a=>i(f=>String(a+f)))?e.map(a=>".XO"[1+[r,s].indexOf(a)]).join(""):[]})}function Xe(e,t,n){return t==="x"&&n==="0"&&!e.every(
o=>/^[012]$/.test(o))?[1]:[t,n].some(o=>/^\d+$/.test(o))?[]:[0,1]}function De(e,t,n){let o=["-1",...Object.values(n??{})].
sort((i,c)=>c.length-i.length),r=t;for(let i=0;i<4&&O(r)&&r.length===1;i++)r=r[0];if(typeof r=="string"||Number.isSafeInteger(
r))return t2(e,a1([r])[0],o);if(Number.isInteger(r)&&X("So long a number may have been rounded. Send the board as text."),
O(r)||T1(e),r.length===e.count)return[a1(r).map(L)];r.length!==e.rows&&T1(e);let s=[...r];return s.every(i=>O(i)&&i.length===
e.cols)?[a1(s.flatMap(i=>[...i])).map(L)]:c1(e,a1(s).map(k),o)}function a1(e){let t=0;return Array.from(e,n=>{let o=M1(n)??
X(Pe);return t+=typeof n=="string"||O(n)?s1(o):1,t>o2&&X(`Send at most ${o2} characters.`),o})}var Fe=/^(?:game|match|episode) ?#?\d{1,9} ?:|\b(?:move|turn|ply|step) ?#?\d{1,4} ?[:.)]|\bplayer (?=[xo]\b)/g,Ge=/\b([xo]) +(?:plays|played|moves|moved|takes|took|marks|places)(?: (?:at|to|on|in))?\b/g,
We=/(?<![\w.])(\d{1,4})\.(?!\d)/,A1=/(?<![\d.,([-])(\d), ?(\d)(?![\d.)\]-]|,\d)/g;function s2(e,{grid:{rows:t,cols:n},hasSlides:o}){
let r=He(c2(e));return t*n<=9&&!o&&/^0*[1-9]\d+$/.test(r)?[...r].join(" "):qe(r,Math.max(t,n))?r.replace(A1,"($1,$2)"):r}
function i2(e){return c2(e).replace(/^\d{1,4}\.\s+/,"")}function c2(e){return e.replace(Fe,"").replace(Ge,"$1").trim()}function He(e){
let[t,...n]=e.split(We),o=n.filter((i,c)=>c%2===0),r=n.filter((i,c)=>c%2===1).map(Ve),s=o.every((i,c)=>Number(i)===c+1);
return o.length>0&&s&&r.every(Boolean)&&!t?r.join(" "):e}function Ve(e){return/[^ \t\n,;](?:.*[^ \t\n,;])?/s.exec(e)?.[0]??
""}function qe(e,t){let n=[...e.matchAll(A1)].flatMap(([,s,i])=>[s,i]),o=n.slice(0,6);return n.length>2&&new Set(o).size<
o.length&&Math.max(...o)<=t&&!/\d/.test(e.replace(A1,""))}var a2=2e3,f2=2e5,L1=200,ze=["player","mark","side","turn"],Ke=["index","cell","square","action","move","position","to"],
f1="Write a cell such as 4, (1,1) or b2.",N1=/[-+]?\d{1,9}(?:\.\d{0,20})?/.source,l2=`[a-np-wyz]\\d{1,2}|${N1}`,Ue=`[([]\
\\s*(${N1})(?:\\s*,\\s*|\\s+)(${N1})\\s*[)\\]]`,m2=new RegExp(`^(?:([xo])\\s*(?:[:=]\\s*)?)?(?:${Ue}|(${l2})(?:-(${l2}))\
?)`),Ye=/^(?:\s*(?:->|[,;>\u2192])\s*(?=\S)|\s+-\s+|\s+|(?=[xo([])|$)/,Je=/^[([]\s*[([][^,;\s]+(?:\s*,\s*|\s+)[^,;\s]+\s*[)\]]\s*[)\]]$/,
Qe=/^[()[\]]*(?![()[\]])([^()[\]]*)[()[\]]*$/,D=e=>typeof e=="object"&&e!==null&&!O(e),d2=e=>e==="x"||e==="o"?e.toUpperCase():
null;function U(e,t){let n=[];for(let o of typeof e=="string"?Ze(e,t):p2(e))n.push(o),n.length>a2&&m("too_large",`Over ${a2}\
 moves came. Send fewer.`);return n}function*p2(e){let t=D(e)||Number.isInteger(e)?[e]:e;O(t)||m("bad_parameter","Moves \
come as a list such as [4, 1, 0].");for(let[n,o]of t.entries())yield K(o)??m("bad_move",`Move ${n+1} is not one move. ${f1}`,
J)}function*Ze(e,t){e.length>f2&&m("too_large",`Over ${f2} characters came. Send fewer.`);let n=k(e).trim();if(/^[([{].*["']/s.
test(n))return yield*p2(et(n));let o=s2(tt(n),t);for(;o;){let r=h2(o),s=r&&Ye.exec(o.slice(r.text.length));s||m("bad_par\
ameter",`'${o.slice(0,30)}' is not a move. ${f1}`),yield r,o=o.slice(r.text.length+s[0].length)}}function et(e){let t={"\
'":'"',"(":"[",")":"]",none:"null"};try{return JSON.parse(e.replace(/['()]|none/g,n=>t[n]))}catch{m("bad_parameter","Thi\
s is not a list of moves. Close each quote and bracket.")}}function tt(e){let t=Qe.exec(e);return t&&!Je.test(e)?t[1]:/^[([].*[)\]]$/s.
test(e)&&!m2.test(e)?e.slice(1,-1):e}function K(e){if(D(e))return nt(e);let t=O(e)&&e.length===2?`(${e})`:String(e);if(t.
length>L1)return null;let n=i2(k(t)),o=h2(n);return o?.text===n?o:null}function nt(e){let t=Object.entries(e).filter(([,
u])=>u!=null),n=Object.fromEntries(t.map(([u,d])=>[u.toLowerCase(),d])),o=n.col??n.column,r="row"in n&&o!==void 0,s=r?null:
Ke.find(u=>u in n),i=r?[n.row,o]:n[s],c=D(i)?null:K(i),a=s==="action"?void 0:n.source??n.from,f=a===void 0?c?.source:!D(
a)&&K(a);if(!c||a!==void 0&&!f)return null;let l=ze.map(u=>d2(L(String(n[u])))).find(Boolean);return{...c,source:f,base:s===
"square"?1:c.base,player:l??c.player}}function h2(e){let t=m2.exec(e);if(!t)return null;let[n,o,r,s,i,c]=t,a={text:n,player:d2(
o)};if(r)return{...a,numbers:[r,s].map(Number)};if(!c)return{...a,...u2(i)};let[f,l]=[i,c].map(u2);return f.base!==l.base?
null:l.base?{...a,...l,source:f}:{...a,numbers:[i,c].map(Number),isHyphenated:!0}}function u2(e){if(!isNaN(e))return{numbers:[
Number(e)]};let t=e.charCodeAt(0)-97+1;return{numbers:[Number(e.slice(1)),t],base:1}}var ot=4,rt=/(?<![\w.+-])([-+]?\d+(?:\.\d+)?)(?:\s*,\s*|\s+)([-+]?\d+(?:\.\d+)?)$/;function b2(e){let t=typeof e=="strin\
g"?st(e):e;return O(t)&&t.length===1&&([t]=t),D(t)&&(t=Object.fromEntries(Object.entries(t).map(([n,o])=>[n,g2(o)]))),K(
g2(t))??m("bad_move",`That is not one move. ${f1}`,J)}function st(e){if(!/^\s*[[{].*["']/s.test(e))return e;try{return JSON.
parse(e.includes('"')?e:e.replaceAll("'",'"'))}catch{return e}}function g2(e){if(typeof e!="string"||e.length>L1)return e;
let t=k(e).trim();for(let n=0;n<ot;n++)/^(\[.*\]|\(.*\))$/s.test(t)&&(t=t.slice(1,-1).trim());return t.replace(rt,"($1,$\
2)")}function u1(e,t,n,o){let{position:r,fault:s,details:i}=y2(e,t,n,o);if(!s)return r;let c=n.length===1&&m1(n[0],o,e).action!==
null,a=` Every move is legal if cells count from ${o?"0, as moves":"1, as squares"}.`;m("bad_move",c||y2(e,t,n,1-o).fault?
s:s+a,i)}function y2(e,t,n,o){let r=t;for(let[s,i]of n.entries()){let{action:c,fault:a,details:f}=Y(e,r,i,o);if(a)return{
fault:`Move ${s+1}: ${a}`,details:{...f,moveNumber:s+1}};r=e.play(r,c)}return{position:r}}function Y(e,t,n,o,r=!1){let{rows:s,
cols:i,count:c}=e.grid,{index:a,source:f,action:l}=m1(n,o,e),u=(h,P)=>({fault:P,details:{problem:h,index:l===null?null:a}}),
d=h=>r?"":` ${h} ${Z(e.grid,t)}`,p=r?"That":`'${n.text}'`;if(e.ending(t))return u("game_over",`The game is over${d("at")}\
.`);if(n.player&&n.player!==t.turn)return u("out_of_turn",`${t.turn} is to move, not ${n.player}.`);if(l===null){let h=h1=>h1-
1+o,P=`${o} to ${h(c)}, (${o},${o}) to (${h(s)},${h(i)})`;return u("off_board",`${p} is not a cell. Give one from ${P} o\
r a1 to ${F[i-1]}${s}.`)}let _=f===void 0||f===e.source(t,l);return e.moves(t).includes(l)&&_?{action:l}:$(t.mover|t.last,
a)?u("not_allowed",`${it(e,a,n,o)} is taken${d("on")}.`):u("not_allowed",`${p} is not legal${d("on")}. ${e.rule}`)}function it({
grid:e,hasSlides:t},n,o,r){let s=o.base??r,[i,c]=[Math.floor(n/e.cols),n%e.cols];return o.numbers.length===1||t&&o.isHyphenated?
`${s?"Square":"Index"} ${n+s}`:o.base?`Cell ${F[c]}${i+1}`:`Row ${i+s}, column ${c+s}`}function m1(e,t,{grid:n,hasSlides:o}){
let r=o&&!e.source?ct(e,t,n):e,s=l1(r,t,n),i=r.source&&l1(r.source,t,n);return s===null||i===null?{index:s,source:i,action:null}:
{index:s,source:i,action:o&&r.source?D1(n,i,s):s}}function ct(e,t,n){let o=(c,a)=>({...e,source:{numbers:[c]},numbers:[a]});
if(e.isHyphenated)return o(...e.numbers);let[r]=e.numbers,s=W(n,r);return!t&&!e.base&&e.numbers.length===1&&Number.isInteger(
s)&&s<n.count&&s!==g(n,r)?o(s,g(n,r)):e}function l1(e,t,{rows:n,cols:o}){let r=e.numbers.map(a=>a-(e.base??t)),s=(a,f)=>Number.
isInteger(a)&&a>=0&&a<f;if(r.length===1)return s(r[0],n*o)?r[0]:null;let[i,c]=r;return s(i,n)&&s(c,o)?i*o+c:null}var at=["first","turn","marks","game","level","seed","order","moves","squares","play","play_square"],ft=["first","game",
"squares"],I1=["X","O"],O2=S.dial.at(-1)[0],C=e=>e==null,w=e=>C(e)||e==="";function x2(e){let t=typeof e=="object"?"":z(
String(e));return/^\d{1,16}(\.0)?$/.test(t)?Number(t):NaN}function R1(e,t,n){let o=n??{};$2(e,o),S2(o,at);let r=mt(o.seed);
M2(e,o.game);let s=d1(I1,"first",o.first),i=d1(I1,"turn",o.turn),c=w(o.marks)?null:Q1(o.marks),a=ut(e,o.level),f=w(o.order)?
null:dt(o.order,e);[t,o.moves,o.squares,o.play,o.play_square].every(C)&&m("bad_board","board or moves is required.");let l=C(
t)?{X:0,O:0}:r2(e.grid,t,c),{moves:u,base:d}=p1(o,e),p=_2(e,l,s,i,f,u[0]?.player),_=u1(e,p,u,d),h=lt(e,_,o);return h===null?
{position:_,level:a,seed:r}:{position:e.play(_,h),level:a,seed:r,played:{before:_,action:h}}}function w2(e,t,n){let o=n??
{};$2(e,o),S2(o,ft),M2(e,o.game);let{squares:r}=o;C(t)&&(C(r)||typeof r=="boolean")&&m("bad_parameter","Pass the game's \
moves, such as [4, 1, 0].");let s=d1(I1,"first",o.first),{moves:i,base:c}=p1({moves:t,squares:r},e);return{start:_2(e,{X:0,
O:0},s,null,null,i[0]?.player),moves:i,base:c}}function lt(e,t,{play:n,play_square:o}){if(C(n)&&C(o))return null;!w(n)&&
!w(o)&&m("bad_parameter","Send either play, from 0, or play_square, from 1.");let r=w(o)?0:1,{action:s,fault:i,details:c}=Y(
e,t,b2(r?o:n),r,!0);return i?m("bad_move",i,c):s}function p1({moves:e,squares:t},n){return typeof t=="boolean"?{moves:U(
e??[],n),base:Number(t)}:w(t)?{moves:U(e??[],n),base:0}:(w(e)||m("bad_parameter","Send either moves, from 0, or squares,\
 from 1."),{moves:U(t,n),base:1})}function _2(e,t,n,o,r,s){try{return e.position(t,n,n||o?o:s,r)}catch(i){if(i.code!=="i\
mpossible_board")throw i;return e.position(t,n,o,r)}}function $2(e,t){if(typeof t=="object")return;let n=String(t).trim().
toLowerCase(),o=e.levels.find(s=>s===n),r=o?`{ level: "${o}" }`:`{ turn: "${n==="x"?"X":"O"}" }`;m("bad_parameter",`The \
second argument is an object of options. Pass one such as ${r}.`)}function S2(e,t){let n=o=>t.includes(o)||o.startsWith(
"_");Object.keys(e).every(n)||m("bad_parameter",`Options come as an object, and the valid names are ${t.join(", ")}.`)}function ut(e,t){
if(w(t))return"perfect";let n=x2(t);return n<=O2?n:d1(e.levels,"level",t,`, or a whole number from 0 to ${O2}`)}function mt(e){
if(w(e))return null;let t=x2(e);return Number.isSafeInteger(t)||m("bad_parameter",`seed must be a whole number from 0 to\
 ${Number.MAX_SAFE_INTEGER}.`),t}function dt(e,t){try{let n=U(e,t).map(o=>o.source?null:l1(o,0,t.grid));if(!n.includes(null))
return n.length>0?n:null}catch(n){if(n.code==="too_large")throw n}m("bad_parameter",`order must list cells from 0 to ${t.
grid.count-1}, such as 4,0,8.`)}function M2(e,t){if(w(t))return;let n=r1(t);if(n===e.name)return;m(n?"no_table":"bad_par\
ameter",`This engine has only ${e.name}. Ask the service for others.`)}function d1(e,t,n,o=""){if(w(n))return null;let r=typeof n==
"string"?z(n).toLowerCase():null,s=e.find(i=>i.toLowerCase()===r);return s||m("bad_parameter",`${t} must be one of ${e.join(
", ")}${o}.`),s}var C1=3;function T2(e,{start:t,moves:n,base:o}){let r=e.ending(u1(e,t,n,o)),s=t,i=n.map(c=>{let a=s,{action:f}=Y(e,a,c,
o);return s=e.play(a,f),P1(e,a,f)});return r?{moves:i,status:r.winner?"won":"drawn",winner:r.winner}:{moves:i,status:"pl\
aying",winner:null}}function P1(e,t,n){let o=v(e,t),r=b(o,u=>u.score),s=r[0].score,{score:i}=o.find(u=>u.action===n),c=u=>R(
u)!==R(s),a=bt(e.grid,T(r)),f=i===s?"best":"safe",{explanation:l}=n1(e,t,n,i<0);return c(i)?(f="mistake",l=`${ht(e,t,n,s,
i)}; play ${a} instead.`):s<0?l=`The game was already lost${f==="best"?"":`, though ${a} holds out longer`}. ${l}`:f==="\
safe"&&(l=`${l.slice(0,-1)}, but ${a} wins sooner.`),{player:t.turn,index:g(e.grid,n),grade:f,best_moves:T(r),explanation:l,
outcome_before:R(s),outcome_after:R(i),chance:o.some(u=>c(u.score)),kind:f==="mistake"?pt(e,t,e.play(t,n)):null,...e.moveKeys(
t,n)}}function pt(e,t,n){return e.scoreOf(t)===E-1?"missed_win":e.scoreOf(n)===E-1?"missed_block":E2(e,t)?"missed_fork":
E2(e,n)?"allowed_fork":"other"}function E2(e,t){return!e.lineWins||e.scoreOf(t)!==E-C1?!1:b(v(e,t),o=>o.score).some(({action:o})=>e.
threats(M(e.play(t,o))).size>1)}function ht(e,t,n,o,r){if(e.ending(e.play(t,n))?.winner)return"Makes a line and loses";let s=gt(
e,t,n,o,r);return o>0&&r<0?`${s}, and loses`:s}function gt(e,t,n,o,r){let s=e.play(t,n),i=s.turn;if(!e.lineWins)return o>
0?"Misses a forced win":`Lets ${i} force a win`;let c=v2(e,t);if(c)return`Misses the win on the ${c.line.name}`;let a=v2(
e,s);if(a)return`${a.cell===e.source(t,n)?"Opens":"Fails to block"} ${i}'s ${a.line.name}`;let f=o>0?I(o):I(r)-1,l=`${(f+
1)/2} moves`;if(!e.fillsBoard)return o>0?`Misses a win in ${l}`:`Lets ${i} force a win in ${l}`;if(o>0)return f===C1?"Mi\
sses a fork that wins":`Misses a fork and a win in ${l}`;if(f>C1)return`Lets ${i} force a fork and win in ${l}`;let u=T(
b(v(e,s),d=>d.score));return`Lets ${i} fork at ${q(u)}`}function v2(e,t){let n=e.threats(t),o=Math.min(...n.keys());return n.
size>0?{cell:o,line:n.get(o)}:null}function bt(e,t){return W(e,t[0])===null?q(t):w1(t.map(n=>`${W(e,n)+1}-${g(e,n)+1}`))}function k2(e,t){let n=W1(e,t);n.scoreOf=V1(n.grid,t.table);function o(c,a){let f=R1(n,c,a),{played:l}=f,u=K1(n,f);return l?
{...u,played:P1(n,l.before,l.action)}:u}function r(c,a){let f=R1(n,c,a);return n.ending(f.position)?null:t1(n,f)}function s(c,a){
return T2(n,w2(n,c,a))}function i(c,a,f){let l=c.game||n.name,u=Y1(l),d={rows:a??u.rows,cols:f??u.cols},p={grid:{...d,count:d.
rows*d.cols},hasSlides:U1(r1(l))},{moves:_,base:h}=p1(c,p);return _.map(P=>{let{index:h1,action:L2}=m1(P,h,p);return{index:h1,
action:L2,player:P.player}})}return{analyze:o,bestMove:r,readMoves:i,review:s,rule:n.rule}}var A2={...H1,drawPlies(e){return Q(this.grid,e).length}};var N2={name:"4x4",rule:"4 in a row wins.",lineWins:!0,fillsBoard:!0,hasSlides:!1,slides:[],levels:["perfect","ruthless",
"hard","medium","easy","random"],grid:{rows:4,cols:4,lines:[{cells:15,name:"top row"},{cells:240,name:"second row"},{cells:3840,
name:"third row"},{cells:61440,name:"bottom row"},{cells:4369,name:"left column"},{cells:8738,name:"second column"},{cells:17476,
name:"third column"},{cells:34952,name:"right column"},{cells:33825,name:"diagonal from the top left"},{cells:4680,name:"\
diagonal from the top right"}],symmetries:[[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15],[3,2,1,0,7,6,5,4,11,10,9,8,15,14,13,12],
[12,13,14,15,8,9,10,11,4,5,6,7,0,1,2,3],[15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0],[0,4,8,12,1,5,9,13,2,6,10,14,3,7,11,15],
[12,8,4,0,13,9,5,1,14,10,6,2,15,11,7,3],[3,7,11,15,2,6,10,14,1,5,9,13,0,4,8,12],[15,11,7,3,14,10,6,2,13,9,5,1,12,8,4,0]],
places:["corner","edge","edge","corner","edge","center","center","edge","edge","center","center","edge","corner","edge",
"edge","corner"]},table:{omitsPlainScores:!0,gapsByScore:[[-27,[581600,1494,4338,36,78736,15548,17448,57360,97090,908,48,
4164,48,15342,54444,36,4374,98658,335830,12,264542,12426,696,4374,1170,82,610,82,160,56,26,77834,14028,12764,26,170,6714,
42968,13200,97042,48,4164,956,1390,7526,33156,26,2890,19656,5676,676722,13122,102874,2100,166374,2112,4374,2187,74219,19440,
74734,602144,349920,180320,402,168478,720,1362,178958,480,6078,52962,52014,162,460,1458,1415662,2100,6561,114569,53352,648,
4320,1589352,648,951174,1731618,393680,111528,2080]],[-25,[1367466,1440,37920,2087360,48,4,1061388,32,4,2189760,1049600,
4320,972]],[24,[3608,9184,12880,6560,5398,702,37276,160,1702,242,24,18942,18,430,5814,720,6480,43160,240,37988,160,58880,
160,57932,2160,17280,400,1760,57290,702,3510,162,532,8,162,53972,18,430,3926,684,86016,6480,3284,9596,320,6240,348,2918,
1938,34546,3356,1484,19654,2,6542,720,6480,23462,240,57114,12130,7292,39618,222,58344,51260,720,2090,4320,916,454,240,8,
3510,126,36,540,144,8,10,2888,4320,2160,4320,7828,80,23374,956,12136,30,794,162,5578,242,12718,158,4,80,162,1926,4320,720,
1440,720,4320,1830,438,2106,1456,74042,42636,130,16280,41910,65292,2160,2178,18,15084,2160,10918,20990,9876,48444,175038,
234,1872,24,210,69166,6480,320,6114,6766,6560,5158,4326,35780,18942,18,684,23282,78,240,12720,160,240,50390,998,110452,12720,
240,160,2e3,19440,29556,8,234,2,2332,4320,1158,702,3510,162,532,8,152,10,2646,2970,1350,2160,4320,5292,26932,256,8544,4160,
160,96,162,5616,8748,18,684,3672,702,14574,24,4180,67220,6480,11668,1532,5184,1248,36,12,38070,119346,36,8922,2852,64,260,
36190,2852,64,260,114038,4476,8014,32,208,242,18,234,720,2,2788,126,36,288,18,234,162,558,2,2328,4320,14586,36,12,1446,22638,
12960,162,278748,19440,161076,8746,4214,171250,25272,140478,4836,916,1456,193468,18,8748,4194,18,144,18,32868,41166,2106,
68064,172692,3456,114480,2160,57636,80,3910,18,8748,4194,18,144,18,22230,18942,18,80,39280,264026,5830,2012,5280,642,52398,
116248,486,1620,486,23652,486,1620,486,1021380,3762,8936,486,1580,486,1634,21824,720,1422,2256,76634,486,1628,433010,520716,
292,194,778,2900,16,2108868,39360,18960,39360,1554954,4512,12960,162,4723920]],[26,[7982,518,1192,324,144,12,4,2,1238,454,
324,156,4,2,356,108,36,18,8670,2916,1404,36,12,6,1018,1004,1876,12,4,992,32,292,1004,272,36,12,20392,18,486,144,1296,180,
468,18,1068,6,20,6,1426,8,16,8,8270,980,24,218,1918,242,506,324,8,80,622,80,9100,242,1674,244,242,14800,2,492,18,7666,1458,
4446,224,648,1234,62,648,844,6,20,6,1668,24,14522,486,1620,3032,8,16,14278,2106,3272,8,28960,242,1674,244,242,22304,162,
19736,648,870,6,20,6,394,648,56456,648,628,6,20,6,636,648,36542,12,4,2,144,12,4,2,522,12,4,162,1296,146,12,4,37286,486,20,
4632,8,16,14278,2106,2585,687,8,54190,2,16,702,2,250,2,16,2,222,18,2656,2,16,224,18,946,2,14026,48,6,986,24,1042,48,6,3092,
24,138,24,62014,2916,1296,108,36,18,2650,324,144,12,4,2,2394,324,156,4,2,545,729,1296,144,18,454,6,240,456,480,525,26,567,
108,24,12,18,424,240,8,49,8,513,36,18,81,9,6,2,10,6,2,19,9,9,2037,156,2760,156,1248,36,12,6,102,36,18,3094,12,4,1694,324,
1222,36,12,144,748,1296,144,18,436,1485,240,26,567,100,8,36,18,481,240,8,513,36,18,81,9,18,27,9,9,21881,464,324,144,12,4,
2,1960,6,138,334,288,536,108,36,18,4802,324,1378,538,242,6,472,824,144,18,446,480,702,559,319,242,6,102,6,12,12,12,6,5,1,
6,310,106,2,48,6,184,4,12,36,5,16,169,2,342,36,18,81,9,18,27,9,9,3101,12,4,3240,156,36,8748,2864,4,12,36,11,4,476,2,767,
36,126,27,9,9,493,242,334,144,1314,2178,242,108,48,6,316,108,48,6,188,48,5847,478,1305,156,6,80,156,6,316,156,6,236,1205,
26,242,212,240,26,454,797,48,6,81,107,48,6,81,21,6,27,21,3,265,48,6,81,21,6,27,21,3,29,48,114,27,21,3,16571,486,1844,8,16,
8,17078,144,240,1245,240,701,8,22850,386,2916,296,290,324,8,148,4,2,332,36,12,6,159,3107,3240,36,12,548,72,6,84,156,456,
480,525,26,2134,782,1296,108,36,18,913,3888,324,1414,7016,1725,26,1894,1022,1296,108,36,18,14308,480,1680,480,3651,2178,
12,4,1694,324,1222,36,120,36,7028,1182,559,914,1996,6,472,824,108,36,18,19626,36,5118,478,8002,26,242,452,26,454,960,480,
720,878,242,108,48,6,316,108,48,6,188,48,1133,162,12942,12,4,2,144,12,4,2,138,384,12,4,146,12,4,899,397,146,12,4,161,1440,
15795,240,1485,1920,240,22673,1296,108,36,18,2187,675,24,1272,144,8,10,6,2,19,2214,4320,649,486,1620,486,1844,8,16,8,7,2217,
1296,108,36,18,2187,675,1296,144,18,27,2214,4320,409,72,140,100,8,36,18,481,240,8,513,36,18,81,27,27,9,9,283,455,1296,108,
36,18,513,144,8,10,1278,18,27,54,63,45,20193,242,6,328,144,932,36,18,328,1859,669,6,12,12,448,242,238,2,486,18,27,2214,4320,
373,108,18,30,6,80,6,102,6,12,12,12,6,5,1,6,178,2,16,2,112,106,2,48,6,184,4,12,36,5,16,171,342,36,18,81,9,18,27,9,9,490,
242,6,472,824,108,36,18,265,18,138,2,16,2,19,47,6,12,12,120,6,5,1,6,6,6,12,46,2,16,2,220,156,2,4,80,162,76,2,160,2,324,18,
27,54,63,45,2157,36,2880,1458,27,6534,473,2,61,2,175,4,12,36,11,4,476,2,767,36,126,27,9,9,2142,36,531,162,1296,27,54,72,
18,18,349,108,48,6,80,108,48,6,280,36,12,6,26,36,12,16,48,6,44,144,48,1024,36,12,6,26,36,12,79,35,207,478,1251,398,6,27,
289,162,27,215,27,1252,242,478,3842,478,242,1063,48,6,81,15,6,2,4,12,8,7,21,3,29,48,6,18,84,6,27,21,3,265,48,6,74,34,27,
21,3,29,48,114,27,21,3,1066,108,48,6,17,48,123,48,6,309,115,48,6,188,48,1009,2,4,12,8,7,54,155,6,27,54,75,33,289,27,54,108,
53,27,54,78,30,1367,486,1620,486,1844,8,16,8,2040,1944,3354,6,7628,164,1942,2,2576,156,6,8258,16,2,310,1778,16,2,2416,162,
28498,3127,492,593,108,36,18,721,8,513,144,6,12,6,2,19,1155,1440,180,468,18,1068,6,1452,24,9120,144,18,2187,567,108,36,18,
729,513,36,18,81,257,4126,24,21,1413,6,57,3549,648,18,1094,6,1426,8,16,8,9880,12,6,126,150,6,330,18,12,6,12,6,120,15,797,
6,1426,8,16,8,130,24,7824,2136,242,1054,144,12,6,224,12,490,1296,2964,62,648,844,6,5118,1296,144,12,6,80,2334,11422,18,1278,
2,16,2,222,2796,648,870,6,1668,9814,98,12,6,34,6,590,12,6,708,6,1668,60742,1404,2808,108,36,18,729,513,144,6,12,6,21,489,
242,1054,144,12,6,80,144,12,6,460,242,4294,648,870,6,420,648,3834,24,218,1054,24,108,12,12,6,6,18,56,144,12,6,460,1296,144,
12,6,51,29,144,12,382,108,36,18,729,513,36,18,81,257,8524,21,2160,3081,648,896,6,1042,10512,12,6,60,6,465,21,18,15,45,12,
6,734,6,1186,12,6,45,108,2418,24,1263,1404,2808,108,36,18,729,513,7616,1276,6,662,24948,654,6,1284,10307,41,6,158,12,1146,
6,1428,12,36563,26993,1620,486,2534,16,8,7918,486,48,6,258,24,1284,48,6,432,48,6,2372,16,8,154,15027,15,6,57,1542,486,3915,
486,48,6,258,8,16,8,1276,486,48,6,2388,146,16,8,1897,2106,2534,16,8,7729,2106,3254,7708,48,6,2052,48,6,3092,2842,2,16,2,
222,2676,16,2,222,1072,386,6561,464,2,21,18,1278,2,16,2,142,18,62,547,1560,18,551,16,2,160,62,1218,16,2,63,16,2,141,81,493,
1040,1066,3308,6561,1135,6,6,12,8,7,689,162,1216,6,6,12,15,689,2430,81,63311,468,12,4,2,1160,532,480,4,2,386,36,12,6,3943,
1079,156,943,305,36,12,6,102,36,18,2572,162,486,160,308,12,4,2,81,61,12,6,1,1209,322,160,220,33,67,4,2,81,47,2,16,8,6,1,
3169,468,12,4,2,2394,480,4,2,467,4779,156,1148,148,2896,160,308,12,4,2,81,61,12,6,1,1944,289,160,4,249,67,4,2,81,73,6,1,
4402,656,459,36,12,6,729,234,423,12,6,27,4536,80,379,36,12,6,729,234,80,343,12,6,27,10612,917,314,452,26,454,4,2,152,36,
12,6,5022,1304,4259,160,829,242,108,30,18,6,290,26,108,26,19,3,6,188,12,33,59,4,2,81,79,1,461,6072,10091,160,1944,18,423,
19,36,269,162,1,3682,720,881,36,12,6,260,48,6,163,252,9,48,6,188,217,189,12,6,27,4995,36,12,6,395,162,172,144,324,3330,298,
160,262,298,160,793,48,6,81,107,48,6,81,21,6,27,289,48,6,81,27,27,21,3,29,162,27,24,4109,12,4,2,243,223,12,6,1,6076,484,
5423,2792,8,16,3652,12,4,2,243,223,12,6,1,6076,484,5897,12,4,2,142,12,6,1,242,63,12,6,1,80,63,1,8,3,1,2,4,2387,10573,80,
1360,80,9821,468,12,4,2,506,2916,943,440,21,36,18,466,4238,2890,160,308,12,4,2,81,61,12,6,1,4204,160,983,1478,2916,1148,
7418,160,308,12,4,2,81,4986,160,2216,656,1504,656,540,1404,2456,2080,540,1404,1720,160,2e3,160,3197,1478,2916,1148,8633,
160,3420,478,298,160,14438,5218,2216,1440,1682,314,478,612,5076,2340,298,422,298,160,1280,160,720,874,242,108,370,108,48,
6,188,1973,12,4,2,243,223,12,6,1,6076,484,5897,12,4,2,142,12,6,1,242,63,12,6,1,80,63,1,8,3,1,2,4,5329,12,4,2,243,6318,6381,
12,4,2,81,61,12,6,1,82,160,63,12,6,1,80,6562,1440,720,1440,2880,80,1440,640,1440,80,9307,486,46,480,4,2,386,36,12,6,486,
1261,440,675,102,478,4,2,243,8,154,65,2,6,2,3,1,1,369,12,6,27,675,1099,305,36,12,6,2187,675,667,324,156,4,2,287,12,6,27,
805,486,1620,2792,8,16,2176,480,4,2,467,1720,1250,445,4,2,2,241,8,227,6,1,414,1774,386,3502,484,334,589,80,249,289,160,4,
249,67,4,2,81,73,6,1,841,1185,160,841,249,144,18,283,4,2,2,79,73,6,1,3,79,8,144,8,10,71,1,80,75,7,7623,36,12,6,963,80,343,
12,6,27,2160,711,12,6,27,702,234,80,397,9,3,3,12,12,6,7155,72,242,452,26,454,4,2,152,36,12,6,1981,206,675,314,30,448,22,
4,2,17,197,29,16,146,75,3,1,1,135,12,6,27,281,394,1333,71,36,12,6,2187,675,901,324,156,4,2,845,108,48,6,80,108,30,18,6,290,
26,108,26,19,3,6,188,12,33,59,4,2,81,79,1,219,2,16,2,222,547,242,478,298,160,793,158,16,2,66,30,126,6,27,3,286,22,4,2,17,
64,53,26,1,12,6,35,29,16,117,27,18,59,3,1,1,76,4,2,80,59,16,2,384,1698,235,3212,441,12,7,466,1,1,180,2160,4220,1018,18,224,
18,423,19,36,269,162,1,2186,849,7,242,126,18,18,279,12,7,143,1,18,224,80,1,1,80,78,4,909,36,12,6,18,48,6,188,48,6,163,261,
48,6,188,217,189,12,6,27,828,242,478,612,711,12,6,27,287,27,136,252,63,27,215,27,136,243,9,3,3,12,12,6,621,36,12,6,153,242,
82,80,172,144,324,189,12,6,27,756,1404,711,12,6,27,368,162,172,144,242,82,80,901,48,6,81,15,6,6,12,15,21,3,29,48,6,18,90,
27,289,48,6,26,82,27,21,3,29,162,27,24,1066,108,48,6,17,171,315,163,48,6,188,1057,2,4,12,8,7,54,161,27,54,108,289,27,54,
108,53,27,54,108,1391,486,4412,8,16,8,14510,13104,16,2,2088,16,2,28590,32,292,1004,272,36,12,6090,342,36,12,108,4189,535,
32,100,8,16,4,2,2,12,18,178,33,75,4,2,81,299,57,513,36,18,81,5125,56,268,1028,5271,1646,36,4144,511,56,100,4,2,2,36,18,187,
75,4,2,81,380,513,36,18,81,2841,2456,36,12,1392,12,6,27,9,9,3,3,4971,36,12,1392,12,6,27,9,9,3,3,2750,8,154,494,2760,24,2,
468,18,6,4859,40,284,1042,36,12,6432,36,4551,527,40,92,16,8,4,2,10,12,18,203,75,4,2,81,307,57,513,36,18,81,5117,64,260,12133,
503,64,96,2,10,54,179,79,2,81,388,513,54,81,5055,36,12,1392,12,6,27,9,9,3,3,4971,36,1404,18,27,9,9,6,24877,8,16,8,42892,
2916,1304,498,1025,980,2908,8,316,876,4,450,36,1960,2884,32,292,1004,1372,980,2908,8,316,876,4,450,36,8518,2860,56,268,1028,
6836,36,12,6432,36,21804,2876,40,284,1012,15468,2852,64,260,1036,6594,36,12,6432,36,66485,32,292,156,4,2,842,108,36,18,110,
36,12,412,613,1004,535,140,16,4,2,2,140,101,75,6,81,869,308,12,6,27,1046,1004,29,36,2819,61,263,1177,18,27,479,32,108,16,
4,2,14,18,106,105,79,156,6,1,139,59,78,549,162,9,652,8,46,32,25,51,376,59,59,870,531,16,4,2,81,41,8,10,6,8,2,4,1,82,160,
2,79,1,80,853,904,56,268,156,4,2,866,108,36,18,1159,1028,675,1296,329,1046,1028,4406,479,56,100,4,2,2,36,18,187,75,4,2,81,
75,3,1,1,300,513,36,18,81,27,27,9,9,682,56,268,156,4,2,866,108,36,18,513,162,1296,27,54,977,36,12,1392,54,9,488,162,1528,
675,12,6,27,702,328,2,381,9,18,60,18,6,555,36,1404,18,27,9,9,2142,36,675,18,27,702,711,9,18,18,7193,40,284,156,4,2,880,36,
12,30,36,18,1175,1012,527,70,78,8,4,2,10,233,75,6,81,943,12,6,27,1280,1012,2876,324,1701,40,92,16,8,4,2,10,12,18,203,75,
4,2,81,75,3,1,1,227,57,513,36,18,81,27,27,9,9,698,40,284,156,4,2,850,108,36,18,513,8,4,2,10,71,67,8,4,12,71,162,75,3,1,1,
76,4,2,877,27,54,797,64,260,160,2,982,54,1151,1036,675,1383,1280,1036,4877,64,96,2,10,54,179,79,2,81,78,1,1,308,513,54,81,
27,27,18,674,64,260,160,2,874,108,54,513,162,1296,27,54,735,36,12,1392,12,6,27,9,9,3,3,2136,36,12,663,12,6,27,702,711,9,
3,3,12,12,6,7490,344,2,156,48,750,18,626,16,32,4,12,98,48,454,48,1578,322,2,954,18,1043,486,1620,486,1612,16,28340,2106,
35290,108,36,18,481,240,8,513,162,27,5553,57,11670,567,108,36,18,729,513,36,18,81,5904,19890,12141,1296,5256,18,1278,18,
2,99592,4212,108,36,18,729,513,162,27,1950,242,6295,21,5127,1296,141,3,18,221,1918,48,567,108,36,18,729,513,36,18,81,8802,
2160,18798,3855,4212,108,36,18,729,513,66451,19680,40118,78,1542,486,17652,6486,2106,2534,16,15777,18,2,2898,16,2,1294,7411,
2,21,18,1278,18,2,142,18,609,1560,18,551,16,2,160,1296,2,79,2,13886,19634,2106,74637,478,156,4,2,62,181,8,67,134,2,18,8,
3,6289,16,12004,156,4,2,178,12,53,75,6,81,1177,12,6,27,9,9,3,3,5152,7275,6521,6439,162,12004,8,80,68,4,2,243,75,8,80,142,
80,400,80,25120,324,2,33514,47824,250,230,3888,4,2,243,8,201,2,18,8,3,983,82,160,352,702,156,230,12,6,352,108,242,470,12,
4,480,88,144,12,6,224,12,6,352,80,216,36,12,136,80,142,80,400,80,474,12,6,27,2247,400,648,3834,242,234,964,12,6,224,12,6,
460,242,234,964,12,6,224,12,6,504,8660,12,4,2,144,12,4,2,1980,12,4,146,12,4,6e3,6501,5122,41,741,555,162,394,158,55,435,
401,2184,16,1231,480,2400,12,4,480,2,3,987,4,2,243,9949,642,648,16877,162,2394,160,5361,11664,95,1363,31289,162,2402,3973,
4,2,9,1,2,3,1,1,139,4,2,9,3,3,1,1,1997,1,145,9,3,3,1,1,10962,18347,16,1400,1944,3280,1836,6,282,1284,48,6,432,48,6,2388,
146,16,5847,4031,2578,2139,432,1620,486,1674,162,2901,4358,16,6467,78,16,14901,36,12,6,26,36,12,1330,36,12,6,26,36,12,4366,
6,2052,48,6,4980,2,3868,18,2805,1458,2610,80,1738,18,39,324,162,1563,18,588,2,16,1521,18,144,2,16,306,18,63,2,16,2,8935,
18,3,77,3,1321,36,18,3,4443,3,2049,54,3,11225,12,6,1926,12,6,2794,486,16376,2092,486,39327,12969,12,6,729,234,80,388,3,6,
9,3,3,19028,18613,80,480,113246,162,26,134,1306,12,6,2187,459,80,136,36,12,6,135,155,134,8,148,4,2,143,100,8,67,8,154,3,
317,12,6,27,3,6,9,3,3,2324,443,12,4,1459,242,2603,12,4,2,144,12,4,2,1980,12,4,146,12,4,5779,242,1918,242,317,156,4,2,243,
75,6,81,16558,2160,11022,7025,12,4,320,162,3,1533,156,4,2,243,75,8385,162,2070,480,38170,5039,4,146,12,6,1996,146,12,4407,
6375,4,14,3,1,1,139,4,2,9,3,3,1,1,1997,1,145,9,3,3,1,1,24084,19683,1944,2583,8748,432,1620,486,1674,162,3951,22913,78,16,
14279,546,112,12,6,62,12,1330,36,12,6,26,36,12,2206,2,16,2,304,8385,18,39,2,486,1561,18,588,2,18,1519,18,144,2,16,2,304,
81,2,18,2398,1458,13068,5133,18,3,77,3,1321,36,18,3,77,3,10924,2106,26199,6,216194,400,648,3672,144,12,6,181,43,18,433,54,
242,307,12,6,81,57,18,3,164,63,9,6,301,156,6,127,115,379,108,242,2436,486,688,486,54,797,556,6,207,435,6,45,108,2442,1077,
144,12,6,181,43,18,433,54,242,307,12,6,81,57,6,9,3,3,164,63,9,6,301,127,8,21,6,621,108,561,6,81,72,3,3,164,72,6,1708,470,
18,9148,648,4055,741,717,1042,401,2184,16,2918,4941,601,857,81,1123,3,42,2378,16,162,2675,642,13122,19683,4461,1458,6561,
6480,65203,1284,48,6,432,48,6,2388,162,3525,486,2550,1392,486,147,162,1278,6,27,21,3,429,6,27,21,3,366,2025,81,3606,486,
2550,8748,1284,48,6,432,48,6,2388,162,1392,633,162,1278,6,27,453,54,3,350,16,2025,81,2268,1284,534,2394,162,62372,773437,
2916,3805,2,2914,2,1294,348,4,32,4,4850,20,220,22,440,38,202,40,2692,2916,1646,36,18234,478,242,612,36,7138,242,478,242,
3250,156,194,54,316,156,6,242,2690,2916,1296,348,36,39010,36,18536,462,240,12018,160,80,144,18,300,160,2,78,162,40611,20,
220,22,478,242,648,424,2158,128,16,16,2,78,58,72,14,4,14,1354,27,4940,240,1785,20,124,2,14,2,14,6,58,144,4,14,22,202,2,112,
99,57,6,242,1151,2,52,20,220,22,332,2,106,38,202,40,1009,16,2,16,81,41,2,4,12,2,2,16,1,61,18,81,49,14,4,58,18,7853,7174,
242,478,242,5437,156,6,152,90,316,156,6,242,639,9,9,568,242,478,242,612,36,361,332,27,45,27,478,152,90,630,18,18,42,18,526,
242,478,242,3600,12914,240,8508,240,3972,160,2,78,162,36832,4319,144,16,2,78,144,18,1893,54,240,354,108,240,1065,18,81,79,
1,61,18,81,63,9,8,1440,508,240,3972,160,80,144,18,23066,676,648,2888,202386,1404,15120,2136,780,1296,29838,36,1830,6366,
114357,1620,486,1814,16,8748,432,6,1614,6,480,6,1668,162,15025,80,642,78,1542,486,4017,432,6,2100,6,1668,162,2625,2106,1830,
8457,2106,11010,6,2100,6,17575,2,1506,600,3612,13938,2106,251686,1186,5392,6,236,478,18966,1296,18330,242,370,156,6,18968,
284,58738,80,622,80,53727,6,154,6,10,6,6,6,52,87,97,216,1,198,57,6,15,702,652,98,6,236,216,262,690,723,6,21,215,27,14935,
144,15,3,239,478,12,549,18,81,54,9,9,738,428,868,108,36,18,511,2,79,79,1,3,79,160,82,80,895,27,54,75092,776758,1404,18036,
1296,38070,127482,78,1542,486,16852,80,720,6486,2106,1830,28138,2,1506,600,3612,333558,133407,432,6,1614,6,480,6,1668,162,
15066,249,75,162,195,1620,372,114,1425,162,87,156,6,75,81,12960,21573,6,2100,6,17577,2106,17571,3,2103,3,245208,1440,12,
6,175557,249,8499,249,432,1620,486,1425,162,87,156,6,26238,15684,1458,10998,2106,24798,1458,10998,2106,418095,432,6,1614,
6,480,6,1668,162,2625,1620,486,1830,2025,87,75,411,21,3,1596,21,3,132,330,21,3,1671,81,2706,1620,486,1830,8748,432,6,1614,
6,480,6,1668,162,2025,87,75,432,3,1596,156,351,3,1671,81,2268,432,2106,1674,162,8451,6,2100,6,4455,2106,4428,21,3,2082,21,
3,4458,2106,11010,6,2100,6,969075,1944,2568,12960,162,41910,12,6,1440,12,6,2319,8670,2106,2184,162,2784,1458,12504,4212,
1485,6,9,3,3,1434,3,6,9,3,3,37908,475422,567,162,729,567,81,5184,1296,3078,1296,162,567,81,648,162,648,56052,913599,12960,
162,43629,2316,12960,144,18,1278,22632,12,6,494211,162,729,567,81,5184,1296,5103,81,648,162,648,2229379,6,240,1950,324,6156,
98,6,58,656,726,2740,6,20,6,118,6,6,6,8,6,6,6,52,144,15,3,72,266,156,6,15,549,2208,2916,156,2671,3888,324,876,989,1440,2772,
144,15,3,717,12,549,1482,1458,2334,720,8028,169,551,1555,1937,162,3,555,162,3,9496,2916,1296,384,4677,156,6,15,228,12,63,
55047,2106,1413,162,9,69,162,9,52278,1200,5334,6,20,6,214,500,18966,19674,720,18934,59046,240,54285,6,144,6,6,6,8,6,6,6,
52,105,39,15,3,72,162,3,198,59,6,15,711,9,652,54,6,20,6,214,234,266,726,703,6,3,2,229,9,6,14933,144,15,3,717,12,549,162,
9,738,1440,567,15,3,81,63,9,6,558,12,144,6,12,549,9,72,73144,1944,162,14440614,162,39210,648,115500,492,1452]]]}};var{analyze:Ot,bestMove:xt,readMoves:wt,review:_t,rule:$t}=k2(A2,N2);
