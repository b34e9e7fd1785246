// tictactable: perfect 3x3-vanishing play, looked up in a table. It answers as GET /move does.
// Built from service/js/games/3x3-vanishing.js by `make js`.
var g1=Object.defineProperty;var P2=Object.getOwnPropertyDescriptor;var C2=Object.getOwnPropertyNames;var X2=Object.prototype.hasOwnProperty;var j2=(t,e)=>{for(var n in e)g1(t,n,{get:e[n],enumerable:!0})},B2=(t,e,n,o)=>{if(e&&typeof e=="object"||typeof e=="func\
tion")for(let r of C2(e))!X2.call(t,r)&&r!==n&&g1(t,r,{get:()=>e[r],enumerable:!(o=P2(e,r))||o.enumerable});return t};var D2=t=>B2(g1({},"__esModule",{value:!0}),t);var w3={};j2(w3,{TictactableError:()=>H,analyze:()=>b3,bestMove:()=>y3,readMoves:()=>O3,review:()=>x3,rule:()=>$3});module.
exports=D2(w3);var Q="abcdefgh",P=(t,e)=>t|1<<e,y=(t,e)=>(t&1<<e)!==0;function F(t){let e=[];return n=>e[n]??=t(n)}var j1=t=>Array.from(
{length:t},(e,n)=>n),Z=F(t=>{let e=[];for(let n=0;t>>n!==0;n++)y(t,n)&&e.push(n);return e});function h(t){let e=0;for(let n=t;n!==
0;n&=n-1)e++;return e}function B1({rows:t,cols:e,lines:n,symmetries:o,places:r}){let s=t*e;return{rows:t,cols:e,count:s,
lines:n,symmetries:o,places:r,cells:j1(s),everyCell:2**s-1,linesThrough:j1(s).map(i=>n.filter(c=>y(c.cells,i))),linesOf:F(
i=>n.filter(c=>(c.cells&i)===c.cells))}}var D1=({count:t},e,n)=>t*(e+1)+n,g=({count:t},e)=>e%t,G=({count:t},e)=>e<t?null:
Math.floor(e/t)-1;function F1({symmetries:t},e){return t.reduce((o,r)=>{let s=o.findIndex((i,c)=>e[i]!==e[r[c]]);return s<
0||e[o[s]]<e[r[s]]?o:r}).map(o=>e[o]).join("")}var _={dial:[[0,"random"],[20,"easy"],[40,"medium"],[60,"hard"],[100,"perfect"]],empties:["","#","*","-",".","?","_","b",
"blank","e","empty","n","~","\xB7","\u2022","\u2219","\u22C5","\u25A0","\u25A1","\u25A2","\u25AA","\u25AB","\u25FB","\u25FC",
"\u25FD","\u25FE","\u2610","\u2796","\u2B1B","\u2B1C","\u{1F532}","\u{1F533}"],synonyms:[["\u0445","x"],["\u03C7","x"],[
"\xD7","x"],["\u2715","x"],["\u2716","x"],["\u2717","x"],["\u2718","x"],["\u274C","x"],["\u274E","x"],["\u2573","x"],["\u2613",
"x"],["\u2A2F","x"],["\u2A09","x"],["\u{1F1FD}","x"],["\u{1F5D9}","x"],["\u043E","o"],["\u03BF","o"],["\u0585","o"],["\u25CB",
"o"],["\u25EF","o"],["\u2B55","o"],["\u3007","o"],["\u2B58","o"],["\u{1F17E}","o"],["\u{1F1F4}","o"],["null",""],["none",
""],["nil",""],["undefined",""],["nan",""],["na",""],["<na>",""]]};var H=class extends Error{static name="TictactableError";constructor(e,n){super(n),this.name="TictactableError",this.code=
e}};function m(t,e){throw new H(t,e)}var b={X:"O",O:"X"},S=t=>m("impossible_board",t),W=({X:t,O:e})=>`X has ${h(t)} mark${h(t)===1?"":"s"} and O has ${h(e)}`;
function b1(t,e){let n=["X","O"].filter(o=>t.linesOf(e[o]).length>0);return n.length>1&&S("X and O both have a line, but\
 the first line ends the game."),n[0]}function t1({grid:t,lineWins:e},n,o,r){let s=h(n.X)-h(n.O);Math.abs(s)>1&&S(`${W(n)}\
, but the players take turns.`);let i=b1(t,n),c=o??b[i]??r??"X";s>0&&(c="X"),s<0&&(c="O");let a=s===0?c:b[c],f=!i&&h(n.X|
n.O)<t.count;if(o&&o!==c&&S(`${W(n)}, so ${c} started, not ${o}.`),i===a){let l=e?"had won":"had made a line";S(`${b[a]}\
 moved after ${a} ${l}.`)}return r&&r!==a&&f&&S(`${W(n)}, and ${c} started, so ${a} is to move, not ${r}.`),c==="O"&&!o&&
!r&&S("O must have started. If so, pass first=O."),a}function H1(t,e){return{...t,...e,grid:B1(e.grid)}}var W1={position(t,e,n,o){let r=this.sideToMove(t,e,n),s=t[b[r]];return this.
grid.linesOf(s).reduce((i,c)=>i&c.cells,this.grid.everyCell)===0&&S(`${b[r]} has lines with no cell in common.`),this.ordered(
{turn:r,mover:t[r],last:s,order:void 0},o)},sideToMove(t,e,n){return t1(this,t,e,n)},ordered(t,e){return e&&m("bad_param\
eter","This game has no order. Leave it out."),t},moves(t){return G1(this.grid,t)},source:()=>null,moveKeys:()=>null,play(t,e){
let n=this.source(t,e),o=n===null?t.mover:t.mover-P(0,n),r=g(this.grid,e),s=t.order&&[...t.order.filter(i=>i!==n),r];return{
turn:b[t.turn],mover:t.last,last:P(o,r),order:s}},ending(t){let e=this.grid.linesOf(t.last);return e.length>0?{winner:this.
lineWins?b[t.turn]:t.turn,line:this.grid.cells.filter(n=>e.some(o=>y(o.cells,n)))}:G1(this.grid,t).length>0?null:{winner:null,
line:[]}},threats(t){let e=new Map;for(let n of this.moves(t)){let[o]=this.grid.linesOf(this.play(t,n).last);o&&e.set(g(
this.grid,n),o)}return e},forks(t){let e=this.moves(t).filter(n=>{let o=this.play(t,n);return!this.ending(o)&&this.threats(
A(o)).size>1});return this.grid.cells.filter(n=>e.some(o=>g(this.grid,o)===n))},liking(t){let{grid:e}=this,n=this.threats(
A(t));return({action:o})=>{let r=g(e,o),s=e.linesThrough[r].length;return n.has(r)?e.lines.length+s:s}}};function A({turn:t,
mover:e,last:n,order:o}){return{turn:b[t],mover:n,last:e,order:o}}function G1(t,{mover:e,last:n}){return Z(t.everyCell-e-
n)}function C(t,{turn:e,mover:n,last:o}){let r=s=>y(n,s)?e:y(o,s)?b[e]:".";return t.cells.map(r).join("")}var X=31,y1=2-X,G2=X-1,H2=X-3,O1=t=>Math.sign(t)-t;function K1(t,e){let n=W2(e.gapsByScore),o=K2(t),r=s=>n.get(o(s))??0;
return e.omitsPlainScores?q2(t,r):r}function W2(t){let e=new Map;for(let[n,o]of t){let r=0;for(let s of o)r+=s,e.set(r,n)}
return e}function K2({count:t,symmetries:e}){let n=F(r=>{if(r===0)return e.map(()=>0);let s=31-Math.clz32(r);return n(r-
(1<<s)).map((i,c)=>i+3**e[c][s])}),o=(r,s)=>r.reduce((i,c)=>i*(t+1)+s[c]+1,0);return({mover:r,last:s,order:i})=>{let[c,a]=[
n(r),n(s)],f=1/0;for(let l=0;l<e.length;l++){let u=i?o(i,e[l]):c[l]+2*a[l];f=Math.min(f,u)}return f}}function q2(t,e){let n=F(
o=>z2(t,o));return function o(r){let{mover:s,last:i}=r,[c,a]=[n(s),n(i)];if(a.hasLine)return-X;if(c.threats&~i)return G2;
let f=a.threats&~s;if(h(f)>1)return y1;if(f)return O1(o({mover:i,last:s|f}));let l=0;for(let u of c.pairs)if(!(u&i)){if(u&
l)return H2;l|=u}return e(r)}}function z2(t,e){let n={hasLine:!1,threats:0,pairs:[]};for(let o of t.lines){let r=o.cells&
~e,s=h(r);s===0&&(n.hasLine=!0),s===1&&(n.threats|=r),s===2&&!n.pairs.includes(r)&&n.pairs.push(r)}return n}function e1(t,e){let n=O(T(t,e),r=>r.score);if(n.length===1)return n[0].action;let o=O(n,t.liking(e));return O(o,r=>K(t,
e,r.action))[0].action}function T(t,e){return t.moves(e).map(n=>({action:n,score:O1(t.scoreOf(t.play(e,n)))}))}function K(t,e,n){
let o=t.play(e,n);if(t.ending(o))return 0;let r=Math.sign(t.scoreOf(o));return T(t,o).filter(({score:s})=>y1<s&&Math.sign(
s)<r).length}var R=t=>X-Math.abs(t);function L(t){return t===0?"draw":t>0?"win":"loss"}function O(t,e){if(t.length===1)return t;
let n=t.map(e),o=Math.max(...n);return t.filter((r,s)=>n[s]===o)}var M=t=>t.map(e=>e.action);var V2={perfect:1/0,ruthless:1/0,hard:4,medium:2,easy:1,random:0},x1=2**32,U2=4,Y2=[0,2,6,8];function n1(t,{position:e,level:n,
seed:o}){if(n==="perfect"&&o===null)return e1(t,e);let r=[o%x1,Math.floor(o/x1),e.mover,e.last],s=o===null?Math.floor(Math.
random()*x1):q1(r),i=Q2(t,e,typeof n=="number"?J2(n,s):n);return i[s%i.length]}function J2(t,e){let n=_.dial.findIndex(([
c],a)=>a>0&&t<=c),[[o,r],[s,i]]=_.dial.slice(n-1);return q1([e])%(s-o)<t-o?i:r}function Q2(t,e,n){if(n==="danbot")return Z2(
t,e);let o=({score:c})=>R(c)<=V2[n]?c:0,r=O(T(t,e),o);if(n!=="ruthless")return M(r);let s=O(r,c=>K(t,e,c.action)),[i]=O(
s,t.liking(e));return[i.action]}function Z2(t,e){let n=t.moves(e),o=[...t.threats(e).keys()],r=[...t.threats(A(e)).keys()];
for(let s of[o,r,[U2],Y2]){let i=n.filter(c=>s.includes(c));if(i.length>0)return i}return n}function q1(t){let e=0;for(let n of t)
e=e+n+2654435769>>>0,e=Math.imul(e^e>>>16,2246822507),e=Math.imul(e^e>>>13,3266489909),e=(e^e>>>16)>>>0;return e}var j=(t,e)=>({reason:t,explanation:e});function o1(t,e,n,o){let r=g(t.grid,n),s=t.play(e,n),[i]=t.grid.linesOf(s.last),
{reason:c,place:a}=t0(t.grid,e,r),f=`Takes ${a}square ${r+1}`;if(!t.lineWins)return j(c,i?`${f}, which makes a line and \
loses.`:`${f}.`);if(i)return j("win",`Completes the ${i.name}.`);let l=b[e.turn],u=t.threats(A(e)).get(r);if(u)return j(
"block",`Blocks ${l}'s ${u.name}.`);let d=[...t.threats(A(s)).keys()].sort((w,v)=>w-v);if(d.length>1)return j("fork",`Fo\
rks, threatening to win at ${q(d)}.`);let p=t.forks(A(e));return!o&&p.length>0?j("block_fork",`Guards against ${l}'s for\
k at ${q(p)}.`):j(c,`${f}.`)}function t0({places:t,count:e},n,o){let s=t[o]==="corner"&&y(n.last,e-1-o)?"opposite_corner":
t[o],i={center:e%2?"the centre, ":"a middle cell, ",opposite_corner:"the opposite corner, ",corner:"a corner, ",edge:"an\
 edge, "};return{reason:s,place:i[s]??""}}function q(t){return`square ${$1(t.map(e=>e+1))}`}function $1(t){return t.length>
1?`${t.slice(0,-1).join(", ")} or ${t.at(-1)}`:`${t[0]}`}function V1(t,e){let{position:n}=e,{board:o,turn:r,status:s,winner:i,line:c}=z1(t,n),a={game:t.name,board:o,canonical:F1(
t.grid,o),turn:r,status:s,winner:i,line:c,outcome:null,plies:0,move:null,after:null,best_moves:[],safe_moves:[],moves:[],
continuation:[]};if(n.order&&(a.order=n.order),s!=="playing")return a;let f=T(t,n);a.continuation=r0(t,n);let l=e0(f,a.continuation[0]);
a.moves=l.map(p=>n0(t,n,p)),a.outcome=a.moves[0].outcome,a.plies=a.moves[0].plies,a.best_moves=M(O(f,p=>p.score)),a.safe_moves=
M(O(f,p=>Math.sign(p.score)));let u=n1(t,e),d=t.play(n,u);return a.move=o0(t,n,u,a.moves[M(l).indexOf(u)]),a.after=z1(t,
d),d.order&&(a.after.order=d.order),a}function z1(t,e){let n=C(t.grid,e),o=t.ending(e);if(!o)return{board:n,turn:e.turn,
status:"playing",winner:null,line:[]};let{winner:r,line:s}=o;return{board:n,turn:null,status:r?"won":"drawn",winner:r,line:s}}
function e0(t,e){let n=t.find(r=>r.action===e),o=t.filter(r=>r!==n);return[n,...o.sort((r,s)=>s.score-r.score)]}function n0(t,e,{
action:n,score:o}){let r=L(o),s=r==="draw"?t.drawPlies(e):R(o),i={index:g(t.grid,n),outcome:r,plies:s,traps:K(t,e,n)};return Object.
assign(i,t.moveKeys(e,n))}function o0(t,e,n,{index:o,outcome:r,plies:s,traps:i}){let{reason:c,explanation:a}=o1(t,e,n,r===
"loss"),[f,l]=[Math.floor(o/t.grid.cols),o%t.grid.cols],u={index:o,square:o+1,row:f,col:l,outcome:r,plies:s,traps:i,reason:c,
explanation:a};return Object.assign(u,t.moveKeys(e,n))}function r0(t,e){let n=[],o=new Set,r=({turn:i,mover:c,last:a,order:f})=>`${i}\
 ${c} ${a} ${f}`,s=e;for(;!t.ending(s)&&!o.has(r(s));){o.add(r(s));let i=e1(t,s);n.push(i),s=t.play(s,i)}return n}var w1={"3x3":!1,"3x3-misere":!1,"3x3-vanishing":!1,"3x3-sliding":!0,"3x3-flying":!0,"4x4":!1,"4x4-k3":!1};var i0=/[\x1c-\x1f\x85\ufeff]/g,r1=t=>t.replace(i0," "),z=t=>r1(t).trim();var c0=/^(\d{1,9})x(\d{1,9})(?:-?k(\d{1,9}))?(-?mis[e\xe8]re)?$/,a0=3,f0=25,l0=20,u0=t=>Object.hasOwn(w1,t),U1=t=>w1[t]??
!1;function s1(t){let e=z(String(t)).toLowerCase().replace(/[_ ]/g,"-").replace("\xD7","x"),n=c0.exec(e);if(!n)return u0(
e)?e:null;let[o,r]=[Number(n[1]),Number(n[2])],s=Math.min(o,r),i=Number(n[3]??s),c=!!n[4];return!(Math.min(o,r,i)>=a0&&i<=
Math.max(o,r))||o*r>(c?l0:f0)?null:`${o}x${r}${i===s?"":`-k${i}`}${c?"-misere":""}`}function Y1(t){let[,e,n]=/^\s*(\d)[x\xd7](\d)(?!\d)/i.
exec(t)??[null,3,3];return{rows:Number(e),cols:Number(n)}}var m0=/([([{])|([)\]}])|"[^"]*"|'[^']*'|`[^`]*`/g;var d0=/\p{Cs}/gu;function _1(t){let e=t,n=!1,o,r;for(let i=0;i<=4&&([o,r]=p0(e),o.trim()==="\uDC00");i++)n="([{".includes(
r[0][0]),e=r[0].slice(1,-1);let s=i=>r[i.charCodeAt(0)-56320];return{text:o,restore:i=>i.replace(d0,s),inBrackets:n}}var J1=t=>/^\p{Cs}+$/u.
test(t);function p0(t){let e=[],n="",o=0,r=0,s=0;for(let i of t.matchAll(m0)){let[c,a,f]=i;if(o===0&&(r=i.index),a&&o++,
f&&o--,o<0)break;o===0&&(n+=t.slice(s,r)+String.fromCharCode(56320+e.length),s=i.index+c.length,e.push(t.slice(r,s)))}return[
n+t.slice(s),e]}var h0=new Map(_.synonyms),g0=32,b0=[[/[\u2500\u2501\u2550\u254c\u254d\u2504\u2505\u2508\u2509\u2010\u2012\u2013\u2014\u2015\u2212]/g,
"-"],[/[\u2502\u2503\u2551\u254e\u254f\u2506\u2507\u250a\u250b\u00a6]/g,"|"],[/[\u2500-\u2570]/g,"+"],[/[\u2018\u2019]/g,
"'"],[/[\u201c\u201d\u201e\u00ab\u00bb]/g,'"'],[/[\x85\u2028\u2029]/g,`
`],[/\p{Cs}/gu,"\uFFFD"],[/[\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff\u20e3]/g,""],[/\u{1f51f}/gu,"10"],[/(?!\d)\p{Nd}/gu,w0],
[/\r\n?|(\\r)?\\n/g,`
`]],y0=/\x1b\[[\d;]*m|,\s*dtype=[\p{L}\p{N}_.'<>|]+|(^|[^\p{L}\p{N}_])(np\.|numpy\.|torch\.)?(array|matrix|tensor|str_|u?int\d+|float\d+)(?=\()/gu,
O0=/^b(?='[^']*'$)/,x0=/^(\[.*\]|\(.*\)|\{.*\}|".*"|'.*'|`.*`)$/s,$0=/^[-+]?\d{1,2}(\.\d*|,0+)?(e[-+]?\d\d?)?$/,x=t=>Array.
isArray(t)||ArrayBuffer.isView(t),k=t=>t.trim()==="",i1=t=>[...t].length,c1=t=>t.match(/\S+/g)??[];function w0(t){let e=0;
for(;/\p{Nd}/u.test(String.fromCodePoint(t.codePointAt(0)-e-1));)e++;return e%10}function E(t){let e=t.normalize("NFKC");
for(let[n,o]of b0)e=e.replace(n,o);return e=r1(e).toLowerCase(),/[(\x1b]/.test(e)?e.replace(y0,"$1"):e}function N(t){let e=S1(
S1(E(t).trim().replace(O0,"")).trim()).trim(),n=$0.test(e)&&Number(e.replace(",","."));return Number.isInteger(n)?String(
BigInt(n)):h0.get(e)??e}var S1=t=>x0.test(t)?t.slice(1,-1):t;function M1(t){let e=x(t)&&t.length===1?t[0]:t;return Object(
e)===e?null:String(e)}function Q1(t){let e=typeof t=="string"?_0(S1(r1(t))):t,n=x(e)&&e.length===3?Array.from(e,M1):[],o=a=>a!==
null&&i1(a)<=g0,r=n.filter(o).map(N),[s,i,c]=r;if(new Set(r).size===3&&s&&i)return{x:s,o:i,empty:c};m("bad_parameter","m\
arks must be three different symbols, for X, O and empty, such as 1,2,0.")}function _0(t){return t.includes(",")?t.split(
","):i1(t)===3?[...t]:c1(t)}var S0=["01234567","12345678",Q],M0=6,Z1=(t,e)=>t.trim().length>e&&/^[-=_~*#+|: ]+$/.test(t)&&/[-=_~*#]{2}|\+/.test(t),E0=(t,e)=>Z1(
t,e)||k(t)&&t.length!==e;function*t2(t,e){if(e.length<=t.rows)return yield e;let n=new Set(e.filter(s=>E0(s,t.cols))),o=(...s)=>e.
filter(i=>s.includes(i)||!n.has(i)),r=o();if(yield r,r.length<t.rows&&n.size<=M0)for(let s of n)for(let i of n)yield o(s,
i);yield v0(t,e),yield T0(t,r)}function v0(t,e){let n=[[]];for(let r of e)Z1(r,t.cols)?n.push([]):n[n.length-1].push(r);
let o=[];for(let r of n.filter(s=>s.length>0)){let s=r.filter(i=>/[^ |]/.test(i));if(s.length>1)return[];o.push(s[0]??r.
pop())}return o}function T0(t,[e="",...n]){let o=n.map(i=>i.trimStart()),r=(i,c)=>S0.some(a=>a.slice(0,c)===i),s=o.map(i=>i[0]).
join("");return!r(e.replace(/[\s|]/g,""),t.cols)||!r(s,t.rows)?[]:o.map(i=>i.replace(/^.[ :]?/,""))}var A0=`,;|	/:\\
`,k0=["/","||","|",`;
`,";",`,
`,",","	","\\",":"];function*e2(t,e,n){let o=E1(E(e),`
`),{text:r,restore:s,inBrackets:i}=_1(o),c=r.split(`
`).length;(i||c===1||c>=t.count)&&(yield*a1(t,[o],n));for(let a of N0(t,r))a.length===t.rows&&(yield*a1(t,a.map(s),n))}function*N0(t,e){
e.includes(`
`)&&(yield*t2(t,E1(e,`
`).split(`
`)));for(let n of k0)yield*Object.values(n2(e,n));yield c1(e),J1(e)&&(yield[...e])}function*a1(t,e,n){let o=e.map(_1),r=o.
map(({text:s})=>R0(s,n));for(let s of Object.keys(r[0]))r.every(i=>i[s]?.length===t.count/e.length)&&(yield o.flatMap(({
restore:i},c)=>r[c][s].map(i).map(N)))}function R0(t,e){let n={};for(let i of A0)Object.assign(n,n2(t,i));let r=n["| aro\
und"]?.length===1?n["| around"][0]:t;t===`|${r}|`&&r.length>1&&r.includes(" ")&&delete n["|"],n.underlined=n["|"]?.map(i=>E1(
i,"_"));let s=c1(r);if(s.length>1&&(n.spaces=s),s.length===1&&(n.trimmed=[...s[0]],n.words=L0(s[0],e)),!/[\t\n]/.test(r)){
n.characters=[...r];let i=n.characters.filter((a,f)=>f%2===0),c=n.characters.filter((a,f)=>f%2===1);c.every(k)&&(n.evens=
i),i.every(k)&&(n.odds=c)}return n}function L0(t,e){let n=[],o=t;for(;o;){let[r]=o,s=e.find(i=>o.startsWith(i))||r;n.push(
s),o=o.slice(s.length)}return n}function n2(t,e){if(!t.includes(e))return{};let n=t.split(e),o={[e]:n},[r,...s]=n,i=[...n],
c=i.pop();return k(c)&&!i.includes(c)&&(o[`${e} after`]=i),e==="|"&&k(r)&&(s.includes(r)||(o["| before"]=s),k(c)&&(o["| \
around"]=n.slice(1,-1))),o}function E1(t,e){let n=0,o=t.length;for(;t[n]===e;)n++;for(;t[o-1]===e;)o--;return t.slice(n,
o)}var o2=2e3,P0=[..._.empties,"0"],C0=/^[XO.]*$/,X0="A cell is a list or an object. Send one symbol.",j0="Pass marks, its \
symbols for X, O and empty, such as 1,2,0 or 2,1,0 or 1,-1,0.",B=t=>m("bad_board",t);function T1({rows:t,cols:e,count:n}){
let o="XX..O".padEnd(n,".");B(`A board is ${n} cells or ${t} rows of ${e}, empty ones too: text such as ${o}, or a list.`)}
function r2(t,e,n){let o=typeof e=="string"&&e.length===t.count&&C0.test(e);if(!n&&o)return A1(e);let r=[...F0(t,e,n)];r.
length===0&&T1(t);let s=[...new Set(r.flatMap(c=>B0(c,n)))];if(s.length===0){let c=[...new Set(r[0])].map(a=>JSON.stringify(
a.slice(0,30)));B(`The board has ${c.join(", ")}. ${j0}`)}let i=s.filter(c=>v1(c)<=1);return i.length>1&&B(`The board ca\
n be read as ${i.join(" or ")}. Send one.`),A1(s.sort((c,a)=>v1(c)-v1(a))[0])}function A1(t){let e={X:0,O:0};for(let n=0;n<
t.length;n++)t[n]==="X"&&(e.X=P(e.X,n)),t[n]==="O"&&(e.O=P(e.O,n));return e}function v1(t){let{X:e,O:n}=A1(t);return Math.
abs(h(e)-h(n))}function B0(t,e){let n=[e??{x:"x",o:"o"}];!e&&!t.includes("o")&&n.push({x:"x",o:"0"});let o=e?[e.empty]:P0;
return n.flatMap(({x:r,o:s})=>{let i=a=>t.every((f,l)=>[r,s,a(l)].includes(f));return o.some(a=>i(()=>a))||D0(t,r,s).some(
a=>i(f=>String(a+f)))?t.map(a=>".XO"[1+[r,s].indexOf(a)]).join(""):[]})}function D0(t,e,n){return e==="x"&&n==="0"&&!t.every(
o=>/^[012]$/.test(o))?[1]:[e,n].some(o=>/^\d+$/.test(o))?[]:[0,1]}function F0(t,e,n){let o=["-1",...Object.values(n??{})].
sort((i,c)=>c.length-i.length),r=e;for(let i=0;i<4&&x(r)&&r.length===1;i++)r=r[0];if(typeof r=="string"||Number.isSafeInteger(
r))return e2(t,f1([r])[0],o);if(Number.isInteger(r)&&B("So long a number may have been rounded. Send the board as text."),
x(r)||T1(t),r.length===t.count)return[f1(r).map(N)];r.length!==t.rows&&T1(t);let s=[...r];return s.every(i=>x(i)&&i.length===
t.cols)?[f1(s.flatMap(i=>[...i])).map(N)]:a1(t,f1(s).map(E),o)}function f1(t){let e=0;return Array.from(t,n=>{let o=M1(n)??
B(X0);return e+=typeof n=="string"||x(n)?i1(o):1,e>o2&&B(`Send at most ${o2} characters.`),o})}var G0=/^(?:game|match|episode) ?#?\d{1,9} ?:|\b(?:move|turn|ply|step) ?#?\d{1,4} ?[:.)]|\bplayer (?=[xo]\b)/g,H0=/\b([xo]) +(?:plays|played|moves|moved|takes|took|marks|places)(?: (?:at|to|on|in))?\b/g,
W0=/(?<![\w.])(\d{1,4})\.(?!\d)/,k1=/(?<![\d.,([-])(\d), ?(\d)(?![\d.)\]-]|,\d)/g;function s2(t,{grid:{rows:e,cols:n},hasSlides:o}){
let r=K0(c2(t));return e*n<=9&&!o&&/^0*[1-9]\d+$/.test(r)?[...r].join(" "):z0(r,Math.max(e,n))?r.replace(k1,"($1,$2)"):r}
function i2(t){return c2(t).replace(/^\d{1,4}\.\s+/,"")}function c2(t){return t.replace(G0,"").replace(H0,"$1").trim()}function K0(t){
let[e,...n]=t.split(W0),o=n.filter((i,c)=>c%2===0),r=n.filter((i,c)=>c%2===1).map(q0),s=o.every((i,c)=>Number(i)===c+1);
return o.length>0&&s&&r.every(Boolean)&&!e?r.join(" "):t}function q0(t){return/[^ \t\n,;](?:.*[^ \t\n,;])?/s.exec(t)?.[0]??
""}function z0(t,e){let n=[...t.matchAll(k1)].flatMap(([,s,i])=>[s,i]),o=n.slice(0,6);return n.length>2&&new Set(o).size<
o.length&&Math.max(...o)<=e&&!/\d/.test(t.replace(k1,""))}var a2=2e3,f2=2e5,R1=200,V0=["player","mark","side","turn"],U0=["index","cell","square","action","move","position","to"],
l1="Write a cell such as 4, (1,1) or b2.",N1=/[-+]?\d{1,9}(?:\.\d{0,20})?/.source,l2=`[a-np-wyz]\\d{1,2}|${N1}`,Y0=`[([]\
\\s*(${N1})(?:\\s*,\\s*|\\s+)(${N1})\\s*[)\\]]`,m2=new RegExp(`^(?:([xo])\\s*(?:[:=]\\s*)?)?(?:${Y0}|(${l2})(?:-(${l2}))\
?)`),J0=/^(?:\s*(?:->|[,;>\u2192])\s*(?=\S)|\s+-\s+|\s+|(?=[xo([])|$)/,Q0=/^[([]\s*[([][^,;\s]+(?:\s*,\s*|\s+)[^,;\s]+\s*[)\]]\s*[)\]]$/,
Z0=/^[()[\]]*(?![()[\]])([^()[\]]*)[()[\]]*$/,D=t=>typeof t=="object"&&t!==null&&!x(t),d2=t=>t==="x"||t==="o"?t.toUpperCase():
null;function U(t,e){let n=[];for(let o of typeof t=="string"?t3(t,e):p2(t))n.push(o),n.length>a2&&m("too_large",`Over ${a2}\
 moves came. Send fewer.`);return n}function*p2(t){let e=D(t)||Number.isInteger(t)?[t]:t;x(e)||m("bad_parameter","Moves \
come as a list such as [4, 1, 0].");for(let[n,o]of e.entries())yield V(o)??m("bad_move",`Move ${n+1} is not one move. ${l1}`)}
function*t3(t,e){t.length>f2&&m("too_large",`Over ${f2} characters came. Send fewer.`);let n=E(t).trim();if(/^[([{].*["']/s.
test(n))return yield*p2(e3(n));let o=s2(n3(n),e);for(;o;){let r=h2(o),s=r&&J0.exec(o.slice(r.text.length));s||m("bad_par\
ameter",`'${o.slice(0,30)}' is not a move. ${l1}`),yield r,o=o.slice(r.text.length+s[0].length)}}function e3(t){let e={"\
'":'"',"(":"[",")":"]",none:"null"};try{return JSON.parse(t.replace(/['()]|none/g,n=>e[n]))}catch{m("bad_parameter","Thi\
s is not a list of moves. Close each quote and bracket.")}}function n3(t){let e=Z0.exec(t);return e&&!Q0.test(t)?e[1]:/^[([].*[)\]]$/s.
test(t)&&!m2.test(t)?t.slice(1,-1):t}function V(t){if(D(t))return o3(t);let e=x(t)&&t.length===2?`(${t})`:String(t);if(e.
length>R1)return null;let n=i2(E(e)),o=h2(n);return o?.text===n?o:null}function o3(t){let e=Object.entries(t).filter(([,
u])=>u!=null),n=Object.fromEntries(e.map(([u,d])=>[u.toLowerCase(),d])),o=n.col??n.column,r="row"in n&&o!==void 0,s=r?null:
U0.find(u=>u in n),i=r?[n.row,o]:n[s],c=D(i)?null:V(i),a=s==="action"?void 0:n.source??n.from,f=a===void 0?c?.source:!D(
a)&&V(a);if(!c||a!==void 0&&!f)return null;let l=V0.map(u=>d2(N(String(n[u])))).find(Boolean);return{...c,source:f,base:s===
"square"?1:c.base,player:l??c.player}}function h2(t){let e=m2.exec(t);if(!e)return null;let[n,o,r,s,i,c]=e,a={text:n,player:d2(
o)};if(r)return{...a,numbers:[r,s].map(Number)};if(!c)return{...a,...u2(i)};let[f,l]=[i,c].map(u2);return f.base!==l.base?
null:l.base?{...a,...l,source:f}:{...a,numbers:[i,c].map(Number),isHyphenated:!0}}function u2(t){if(!isNaN(t))return{numbers:[
Number(t)]};let e=t.charCodeAt(0)-97+1;return{numbers:[Number(t.slice(1)),e],base:1}}var r3=4,s3=/(?<![\w.+-])([-+]?\d+(?:\.\d+)?)(?:\s*,\s*|\s+)([-+]?\d+(?:\.\d+)?)$/;function b2(t){let e=typeof t=="strin\
g"?i3(t):t;return x(e)&&e.length===1&&([e]=e),D(e)&&(e=Object.fromEntries(Object.entries(e).map(([n,o])=>[n,g2(o)]))),V(
g2(e))??m("bad_move",`That is not one move. ${l1}`)}function i3(t){if(!/^\s*[[{].*["']/s.test(t))return t;try{return JSON.
parse(t.includes('"')?t:t.replaceAll("'",'"'))}catch{return t}}function g2(t){if(typeof t!="string"||t.length>R1)return t;
let e=E(t).trim();for(let n=0;n<r3;n++)/^(\[.*\]|\(.*\))$/s.test(e)&&(e=e.slice(1,-1).trim());return e.replace(s3,"($1,$\
2)")}function m1(t,e,n,o){let{position:r,fault:s}=y2(t,e,n,o);if(!s)return r;let i=n.length===1&&d1(n[0],o,t).action!==null,c=`\
 Every move is legal if cells count from ${o?"0, as moves":"1, as squares"}.`;m("bad_move",i||y2(t,e,n,1-o).fault?s:s+c)}
function y2(t,e,n,o){let r=e;for(let[s,i]of n.entries()){let{action:c,fault:a}=Y(t,r,i,o);if(a)return{fault:`Move ${s+1}\
: ${a}`};r=t.play(r,c)}return{position:r}}function Y(t,e,n,o,r=!1){let{rows:s,cols:i,count:c}=t.grid,a=p=>r?"":` ${p} ${C(
t.grid,e)}`;if(t.ending(e))return{fault:`The game is over${a("at")}.`};if(n.player&&n.player!==e.turn)return{fault:`${e.
turn} is to move, not ${n.player}.`};let{index:f,source:l,action:u}=d1(n,o,t);if(u===null){let p=v=>v-1+o,w=`${o} to ${p(
c)}, (${o},${o}) to (${p(s)},${p(i)})`;return{fault:`'${n.text}' is not a cell. Give one from ${w} or a1 to ${Q[i-1]}${s}\
.`}}let d=l===void 0||l===t.source(e,u);return t.moves(e).includes(u)&&d?{action:u}:y(e.mover|e.last,f)?{fault:`${o?"Squ\
are":"Index"} ${f+o} is taken${a("on")}.`}:{fault:`'${n.text}' is not legal${a("on")}. ${t.rule}`}}function d1(t,e,{grid:n,
hasSlides:o}){let r=o&&!t.source?c3(t,e,n):t,s=u1(r,e,n),i=r.source&&u1(r.source,e,n);return s===null||i===null?{index:s,
source:i,action:null}:{index:s,source:i,action:o&&r.source?D1(n,i,s):s}}function c3(t,e,n){let o=(c,a)=>({...t,source:{numbers:[
c]},numbers:[a]});if(t.isHyphenated)return o(...t.numbers);let[r]=t.numbers,s=G(n,r);return!e&&!t.base&&t.numbers.length===
1&&Number.isInteger(s)&&s<n.count?o(s,g(n,r)):t}function u1(t,e,{rows:n,cols:o}){let r=t.numbers.map(a=>a-(t.base??e)),s=(a,f)=>Number.
isInteger(a)&&a>=0&&a<f;if(r.length===1)return s(r[0],n*o)?r[0]:null;let[i,c]=r;return s(i,n)&&s(c,o)?i*o+c:null}var a3=["first","turn","marks","game","level","seed","order","moves","squares","play","play_square"],f3=["first","game",
"squares"],L1=["X","O"],O2=_.dial.at(-1)[0],I=t=>t==null,$=t=>I(t)||t==="";function x2(t){let e=typeof t=="object"?"":z(
String(t));return/^\d{1,16}(\.0)?$/.test(e)?Number(e):NaN}function I1(t,e,n){let o=n??{};_2(t,o),S2(o,a3);let r=m3(o.seed);
M2(t,o.game);let s=p1(L1,"first",o.first),i=p1(L1,"turn",o.turn),c=$(o.marks)?null:Q1(o.marks),a=u3(t,o.level),f=$(o.order)?
null:d3(o.order,t);[e,o.moves,o.squares,o.play,o.play_square].every(I)&&m("bad_board","board or moves is required.");let l=I(
e)?{X:0,O:0}:r2(t.grid,e,c),{moves:u,base:d}=h1(o,t),p=w2(t,l,s,i,f,u[0]?.player),w=m1(t,p,u,d),v=l3(t,w,o);return v===null?
{position:w,level:a,seed:r}:{position:t.play(w,v),level:a,seed:r,played:{before:w,action:v}}}function $2(t,e,n){let o=n??
{};_2(t,o),S2(o,f3),M2(t,o.game);let{squares:r}=o;I(e)&&(I(r)||typeof r=="boolean")&&m("bad_parameter","Pass the game's \
moves, such as [4, 1, 0].");let s=p1(L1,"first",o.first),{moves:i,base:c}=h1({moves:e,squares:r},t);return{start:w2(t,{X:0,
O:0},s,null,null,i[0]?.player),moves:i,base:c}}function l3(t,e,{play:n,play_square:o}){if(I(n)&&I(o))return null;!$(n)&&
!$(o)&&m("bad_parameter","Send either play, from 0, or play_square, from 1.");let r=$(o)?0:1,{action:s,fault:i}=Y(t,e,b2(
r?o:n),r,!0);return i?m("bad_move",i):s}function h1({moves:t,squares:e},n){return typeof e=="boolean"?{moves:U(t??[],n),
base:Number(e)}:$(e)?{moves:U(t??[],n),base:0}:($(t)||m("bad_parameter","Send either moves, from 0, or squares, from 1."),
{moves:U(e,n),base:1})}function w2(t,e,n,o,r,s){try{return t.position(e,n,n||o?o:s,r)}catch(i){if(i.code!=="impossible_b\
oard")throw i;return t.position(e,n,o,r)}}function _2(t,e){if(typeof e=="object")return;let n=String(e).trim().toLowerCase(),
o=t.levels.find(s=>s===n),r=o?`{ level: "${o}" }`:`{ turn: "${n==="x"?"X":"O"}" }`;m("bad_parameter",`The second argumen\
t is an object of options. Pass one such as ${r}.`)}function S2(t,e){let n=o=>e.includes(o)||o.startsWith("_");Object.keys(
t).every(n)||m("bad_parameter",`Options come as an object, and the valid names are ${e.join(", ")}.`)}function u3(t,e){if($(
e))return"perfect";let n=x2(e);return n<=O2?n:p1(t.levels,"level",e,`, or a whole number from 0 to ${O2}`)}function m3(t){
if($(t))return null;let e=x2(t);return Number.isSafeInteger(e)||m("bad_parameter",`seed must be a whole number from 0 to\
 ${Number.MAX_SAFE_INTEGER}.`),e}function d3(t,e){try{let n=U(t,e).map(o=>o.source?null:u1(o,0,e.grid));if(!n.includes(null))
return n.length>0?n:null}catch(n){if(n.code==="too_large")throw n}m("bad_parameter",`order must list cells from 0 to ${e.
grid.count-1}, such as 4,0,8.`)}function M2(t,e){if($(e))return;let n=s1(e);if(n===t.name)return;m(n?"no_table":"bad_par\
ameter",`This engine has only ${t.name}. Ask the service for others.`)}function p1(t,e,n,o=""){if($(n))return null;let r=typeof n==
"string"?z(n).toLowerCase():null,s=t.find(i=>i.toLowerCase()===r);return s||m("bad_parameter",`${e} must be one of ${t.join(
", ")}${o}.`),s}var E2=3;function T2(t,{start:e,moves:n,base:o}){let r=t.ending(m1(t,e,n,o)),s=e,i=n.map(c=>{let a=s,{action:f}=Y(t,a,c,
o);return s=t.play(a,f),P1(t,a,f)});return r?{moves:i,status:r.winner?"won":"drawn",winner:r.winner}:{moves:i,status:"pl\
aying",winner:null}}function P1(t,e,n){let o=T(t,e),r=O(o,u=>u.score),s=r[0].score,{score:i}=o.find(u=>u.action===n),c=u=>L(
u)!==L(s),a=h3(t.grid,M(r)),f=i===s?"best":"safe",{explanation:l}=o1(t,e,n,i<0);return c(i)?(f="mistake",l=`${p3(t,e,n,s,
i)}; play ${a} instead.`):s<0?l=`The game was already lost${f==="best"?"":`, though ${a} holds out longer`}. ${l}`:f==="\
safe"&&(l=`${l.slice(0,-1)}, but ${a} wins sooner.`),{player:e.turn,index:g(t.grid,n),grade:f,best_moves:M(r),explanation:l,
outcome_before:L(s),outcome_after:L(i),chance:o.some(u=>c(u.score)),...t.moveKeys(e,n)}}function p3(t,e,n,o,r){let s=t.play(
e,n),i=s.turn;if(!t.lineWins)return t.ending(s)?.winner?"Makes a line and loses":r<0?`Lets ${i} force a win`:"Misses a f\
orced win";let c=v2(t,e);if(c)return`Misses the win on the ${c.line.name}`;let a=v2(t,s);if(a)return`${a.cell===t.source(
e,n)?"Opens":"Fails to block"} ${i}'s ${a.line.name}`;let f=o>0?R(o):R(r)-1,l=`${(f+1)/2} moves`;if(!t.fillsBoard)return o>
0?`Misses a win in ${l}`:`Lets ${i} force a win in ${l}`;if(o>0)return f===E2?"Misses a fork that wins":`Misses a fork a\
nd a win in ${l}`;if(f>E2)return`Lets ${i} force a fork and win in ${l}`;let u=M(O(T(t,s),d=>d.score));return`Lets ${i} \
fork at ${q(u)}`}function v2(t,e){let n=t.threats(e),o=Math.min(...n.keys());return n.size>0?{cell:o,line:n.get(o)}:null}
function h3(t,e){return G(t,e[0])===null?q(e):$1(e.map(n=>`${G(t,n)+1}-${g(t,n)+1}`))}function A2(t,e){let n=H1(t,e);n.scoreOf=K1(n.grid,e.table);function o(c,a){let f=I1(n,c,a),{played:l}=f,u=V1(n,f);return l?
{...u,played:P1(n,l.before,l.action)}:u}function r(c,a){let f=I1(n,c,a);return n.ending(f.position)?null:n1(n,f)}function s(c,a){
return T2(n,$2(n,c,a))}function i(c,a,f){let l=c.game||n.name,u=Y1(l),d={rows:a??u.rows,cols:f??u.cols},p={grid:{...d,count:d.
rows*d.cols},hasSlides:U1(s1(l))},{moves:w,base:v}=h1(c,p);return w.map(X1=>{let{index:L2,action:I2}=d1(X1,v,p);return{index:L2,
action:I2,player:X1.player}})}return{analyze:o,bestMove:r,readMoves:i,review:s,rule:n.rule}}var J=3,C1=", or send the game so far in place of the board: moves=4,0,8",k2={...W1,sideToMove(t,e,n){let o=[h(t.X),h(t.
O)];return Math.max(...o)>J&&S(`${W(t)}, but each side has only ${J} marks.`),Math.min(...o)<J?t1(this,t,e,n):b[b1(this.
grid,t)]??n??m("bad_parameter",`With six marks on the board, the counts cannot tell who moves. Pass turn=X or turn=O${C1}`)},
drawPlies:()=>0,moveKeys(t,e){return{action:e,source:this.source(t,e)}}};var N2={...k2,source({mover:t,order:e}){return h(t)===J?e.find(n=>y(t,n)):null},ordered(t,e){let n=Z(t.mover|t.last);!e&&
h(t.last)>1&&m("bad_parameter",`The board does not show which marks are oldest. List the marked cells, oldest first, as \
in order=${n}${C1}`);let o=e??n;if(String([...o].sort())!==String(n)){let c=C(this.grid,t);m("bad_parameter",`order must\
 list each marked cell of ${c} once, counted from 0.`)}let r=c=>o.filter(a=>y(c,a)),s=[r(t.last),r(t.mover)],i=o.map((c,a)=>s[a%
2].pop());return{...t,order:i.reverse()}}};var R2={name:"3x3-vanishing",rule:"3 in a row wins. When you place a fourth mark, your oldest vanishes, and only then do\
 lines count.",lineWins:!0,fillsBoard:!1,hasSlides:!1,slides:[],levels:["perfect","ruthless","hard","medium","easy","ran\
dom"],grid:{rows:3,cols:3,lines:[{cells:7,name:"top row"},{cells:56,name:"middle row"},{cells:448,name:"bottom row"},{cells:73,
name:"left column"},{cells:146,name:"middle column"},{cells:292,name:"right column"},{cells:273,name:"diagonal from the \
top left"},{cells:84,name:"diagonal from the top right"}],symmetries:[[0,1,2,3,4,5,6,7,8],[2,1,0,5,4,3,8,7,6],[6,7,8,3,4,
5,0,1,2],[8,7,6,5,4,3,2,1,0],[0,3,6,1,4,7,2,5,8],[6,3,0,7,4,1,8,5,2],[2,5,8,1,4,7,0,3,6],[8,5,2,7,4,1,6,3,0]],places:["c\
orner","edge","corner","edge","center","edge","corner","edge","corner"]},table:{omitsPlainScores:!1,gapsByScore:[[-31,[12437,
20,10,20,10,42,10,20,10,10,145,20,10,20,10,141,10,20,10,10,442,30,10,20,10,32,20,20,10,10,135,30,10,20,10,131,20,20,10,10,
1258,20,10,10,10,49,20,10,10,10,851,10,20,10,10,49,10,20,10,10,35,10,20,30,10,32,10,10,30,10,135,10,20,30,10,131,10,10,30,
10,2258,10,10,10,10,59,10,10,10,10,2156,10,20,10,20,237,10,20,10,20,2258,10,10,10,10,158,10,10,10,10,127,20,30,10,20,217,
20,30,10,20,248,20,10,10,10,1950,10,10,20,10,148,10,10,20,10,127,20,10,20,30,217,20,10,20,30,248,10,10,10,20,23045,10,20,
10,20,29,20,20,20,10,227,10,40,10,10,445,10,20,10,10,227,20,40,10,10,217,30,20,20,10,70755,20,10,20,247,20,10,20,643,30,
30,237,30,30,1643,10,30,20,237,10,30,20,643,30,30,237,30,30,1643,10,20,10,257,10,20,10,2672,20,20,10,52,10,20,10,56,20,20,
10,151,10,20,10,1541,40,20,10,32,30,30,36,40,20,10,131,30,30,643,20,30,10,237,20,30,10,541,20,40,10,128,20,40,10,834,30,
30,237,30,30,541,20,20,30,32,20,10,20,46,20,20,30,131,20,10,20,551,20,20,20,138,20,20,20,12562,20,20,10,79,10,10,178,10,
10,49,20,20,10,455,20,10,20,178,10,10,178,10,10,148,20,10,20,2346,10,30,20,29,20,40,10,326,20,40,10,39,10,30,20,2346,10,
20,10,49,20,20,20,237,10,40,10,2665,10,20,10,86,10,10,79,10,10,349,10,20,10,492,10,10,79,10,10,735,30,30,534,30,30,346,20,
30,10,534,20,30,10,1346,30,30,36,10,50,10,29,10,50,10,329,30,30,346,20,10,20,46,10,40,20,29,10,40,20,329,20,10,20,452,10,
40,10,39,10,40,10,22762,10,20,10,257,10,20,10,65,10,10,79,10,10,881,10,10,79,10,10,1459,20,30,10,237,20,30,10,1045,10,10,
10,69,10,10,10,16600,10,20,10,52,20,10,10,165,10,20,10,151,20,10,10,554,30,10,10,346,30,10,10,452,30,30,237,30,30,643,20,
30,10,42,10,30,10,145,20,30,10,141,10,30,10,554,10,20,20,346,10,20,20,452,30,30,42,10,20,10,155,30,30,141,10,20,10,462,20,
10,20,247,20,10,20,21792,10,10,79,10,10,1462,10,20,10,379,10,10,79,10,10,56,10,20,10,1346,30,30,534,30,30,346,20,30,10,534,
20,30,10,725,20,50,10,19,20,50,10,442,30,30,319,20,40,20,19,20,40,20,36,30,30,346,20,10,20,329,20,40,10,29,20,40,10,46,20,
10,20,1566,20,20,10,79,10,10,178,10,10,49,20,20,10,2346,30,10,10,128,50,20,10,316,50,20,10,138,30,10,10,2158,10,20,20,227,
20,50,10,118,20,50,10,237,10,20,20,158,10,20,10,237,20,40,20,217,30,20,30,12552,20,20,10,148,20,20,10,256,10,10,79,10,10,
1186,10,20,10,257,10,20,10,358,10,10,79,10,10,347,50,20,10,118,50,20,10,226,20,20,10,49,20,20,10,166,30,30,237,30,30,328,
20,10,20,49,20,10,20,166,20,30,10,121,30,40,10,36,20,30,10,22,30,40,10,226,20,10,10,59,20,10,10,1176,30,30,121,30,20,30,
36,30,30,22,30,20,30,541,20,10,20,131,30,20,20,46,20,10,20,32,30,20,20,2166,10,10,178,10,10,2752,20,20,10,148,20,20,10,752,
20,10,20,226668,30,30,237,30,30,633,40,20,10,227,40,20,10,2479,10,10,79,10,10,35,10,50,10,227,10,50,10,2449,20,10,10,59,
20,10,10,4791,10,10,178,10,10,2752,20,20,10,148,20,20,10,752,20,10,20]],[-29,[123457,30,62,20,10,10,165,30,161,20,10,10,
554,30,20,346,30,20,452,30,20,247,30,20,673,30,52,10,30,10,165,30,151,10,30,10,554,30,20,346,30,20,452,20,10,30,42,10,20,
10,155,20,10,30,141,10,20,10,512,297,2683,30,52,20,10,10,175,30,151,20,10,10,1544,40,20,336,40,20,482,297,663,30,30,10,32,
20,30,10,135,30,30,10,131,20,30,10,544,40,20,336,40,20,482,30,32,20,20,10,185,30,131,20,20,10,452,40,20,237,40,20,12683,
20,10,267,20,10,693,297,2459,30,10,10,49,30,10,10,35,60,237,60,2459,20,79,20,3135,52,30,10,205,151,30,10,472,30,10,52,30,
10,165,30,10,151,30,10,268,30,10,59,30,10,137,10,50,336,10,50,258,30,10,59,30,10,55,297,1519,99,177,10,50,336,10,50,258,
10,89,10,85,60,32,10,10,30,155,60,131,10,10,30,268,99,85,10,50,237,10,50,22683,297,693,10,20,267,10,20,1489,10,89,10,891,
10,89,10,45,10,20,30,237,10,20,30,16764,30,267,30,663,30,10,20,237,30,10,20,1653,30,267,30,663,10,20,30,237,10,20,30,1653,
30,267,30,21693,10,20,267,10,20,1683,297,1288,10,20,168,10,20,762,20,10,10,158,20,10,10,127,60,237,60,278,10,188,10,157,
20,30,30,217,20,30,30,268,198,792,10,188,10,157,60,237,60,4288,10,10,10,168,10,10,10,2752,20,178,20,782,20,13385,20,30,247,
20,30,1653,297,338,10,188,10,127,20,30,30,217,20,30,30,298,198,792,10,188,10,127,30,267,30,1298,20,30,148,20,30,752,10,10,
20,158,10,10,20,137,30,267,30,4328,20,178,20,782,20,1950,10,10,30,148,10,10,30,224956,20,30,39,40,20,138,40,20,49,20,30,
455,178,60,10,128,60,10,148,2436,49,60,10,326,60,10,79,2376,30,49,20,20,20,237,10,1713,20,20,49,40,10,148,40,10,59,20,20,
2356,40,10,128,70,10,316,70,10,138,40,10,2168,20,20,227,198,327,20,20,158,10,20,10,237,20,277,30,20,30]],[-27,[1235,30,60,
4,36,2,18,4,173,1,122,4,278,178,30,286,14,66,2,202,3,43,2,2400,88,7084,30,80,160,60,50,3,190,30,277,180,60,41,60,39,60,10,
54,78,2,16,2,80,20,20,1676,682,198,60,202,44,46,2452,196,3,1839,2,18,4,46,40,10,99,3,47,1,50,4,50,6,4,16,4,16,54,30,68,30,
2168,262,184,6,198,10,136,6,48,1,201,10,264,6,14,6,244,8,42,3,1361,20,250,154,392,4,18,2,152,2,318,10,80,2,23418,494,320,
10,70694,101,99,10,54,98,100,20,430,190,50,60,88,10,142,49,393,10,80,20,154,6,34,6,50,50,194,3,597,202,579,600,19,564,20,
82,10,686,20,182,88,10,98,2,40,2690,220,53,220,1319,410,130,68,384,10,180,10,350,50,996,20,359,270,44,256,30,110,1281,20,
160,40,83,20,57,20,180,20,20,10,12588,180,230,20,80,10,659,107,33,190,10,2767,80,5566,148,202,3,45,80,20,352,50,247,240,
10,53,2,45,3,52,35,275,30,110,130,60,240,30,80,312,40,450,9,1,78,2,18,2,98,1877,71,652,198,490,3,7,80,2,18,202,1,177,10,
10,40,40,10,10,30,22490,98,12,68,20,182,128,372,20,197,23,57,20,80,43,97,63,20,2370,90,460,90,16610,101,99,10,54,98,100,
20,818,10,181,10,412,245,55,885,202,858,6,294,40,382,182,20,68,14,96,802,196,21622,14,6,4,174,116,10,76,4,14,2,84,4,100,
10,1202,404,376,2,14,4,1383,11,360,30,98,2,44,4,50,1,211,404,6,124,6,140,306,154,250,44,300,52,18,2,154,178,2,46,202,2,146,
220,30,400,420,1678,430,74,16,2954,30,3170,330,12882,40,74,22,158,6,36,4,294,1166,392,45,3,52,10,330,154,181,669,1,652,11,
940,396,1160,270,220,60,240,30,520,101,49,50,1680,2,96,12,88,182,20,2370,262,398,136,266,264,6,264,1414,20,250,80,199,1,
266,4,224403,30,80,160,60,50,190,30,279,40,340,20,40,10,52,78,2,18,80,20,20,20,2337,505,45,100,10,4385,20,50,30,10,10,150,
50,50,10,20,20,50,30,68,30,2169,650,10,100,41,49,2427,50,400,30,70,20,154,330]],[-25,[124,3,10,26,30,22,26,4,36,243,802,
242,55,72,228,45,169,60,270,18,99,147,18,20,78,2290,7348,99,2,57,6,36,64,20,78,22,78,20,508,73,36,164,21,100,6,93,1681,596,
303,279,18,2400,380,10,1951,109,53,99,100,21,15,3,2403,300,30,20,178,66,154,582,72,1598,246,54,297,211,218,46,270,60,22538,
808,60,270,264,18,70726,109,164,21,100,99,421,300,50,244,954,36,766,198,452,246,54,297,393,256,2,6,330,664,2848,99,2,99,
64,20,78,22,78,20,1298,303,257,4,36,959,3,418,297,6,276,1,2,2,16,420,160,200,240,30,530,99,101,899,18,12837,270,100,218,
1e3,2772,88,110,5812,98,100,601,200,1,126,360,504,90,66,1042,1298,2307,22943,99,101,790,73,36,291,2370,297,6,297,16630,109,
164,21,100,99,421,300,294,666,1740,246,54,297,657,992,22332,1,18,1783,100,99,1351,400,218,36,766,178,20,452,300,297,393,
534,60,2776,2970,20,178,66,3e3,214,264,270,60,12795,109,291,1499,200,10,694,300,294,660,3e3,6,766,2280,3442,654,1844,225008,
6,100,20,78,22,78,20,781,21,100,99,2859,4860,61,99,100,21,15,1,2,1,2402,298,2,30,20,178,66,4,2402,300,295,2,211,264,270,
60]],[-23,[134,117,270,6,996,44,92,475,413,2,32,6,207,63,2430,7260,20,16,276,78,39,548,302,1821,290,605,5,390,1,2586,2023,
20,16,54,22,200,75,4,2623,2,4,2,14,6,64,6,59,220,525,6,14,6,297,1755,20,28,64,481,317,2,6,82,2,251,95063,706,4,16,70,6,279,
525,20,154,10,40,99,87,111,559,4,40,286,65,715,800,6,84,20,90,4,319,567,20,24,51,235,2984,1705,1264,146,1554,36,964,942,
94,262,17019,30,2764,2910,36,4,270,2,998,402,264,60,270,6,79,309,40,455,81,20,30,2650,4,16,694,290,16,44,22999,1,981,1719,
350,890,16,44,17980,16,76,279,35,674,290,36,574,390,1,710,1325,3,661,1,21929,16,76,200,117,1593,12,276,2004,2,718,6,131,
133,2,4,81,378,2,243,28,64,663,245,2,413,587,24,23997,735,242,28,64,666,322,900,1775,225,20,1023,1875,88,20,92,2902,2,4,
2,82,2,4,2,804,6,1925,59,88,20,92,38,225243,3,39,750,60,40,98,60,2953,1,2386,44,2e3,269,1,148,148,4,2780,220,2210,220,121,
645,660]],[-21,[218,57,963,57,661,520,19,9940,41,19,139,4,637,2104,896,597,2762,1842,19,143,318,2,3825,1573,60,19,981,19,
95240,19,64,880,60,1085,1573,79,1e3,199,1e3,3041,19,1601,531,66,1383,20,597,2,362,570,30,36,25383,483,37,99,344,57,540,57,
851,2092,57,1342,600,38,22604,199,793,207,110,2449,4,596,1,37,17766,238,503,18,240,102,1696,1e3,199,3,997,22242,80,2,1800,
1609,594,1395,24139,2199,2219,2503,19,60,199,2782,19,461,5400,60,19,225202]],[-19,[2,12635,991,196,7912,2962,26628,642,816,
73694,12486,498,402,13122,762,220,2780,6126,6858,23532,2973,18441,195,1605,1368,23532,10370,220,16,2,2982,3018,13662,3050,
3993,8505,226432,196,7654,258,2962,3e3,270]],[-17,[2164,10182,3351,1231,34461,775,80800,1764,2200,54,446,1836,364,12718,
1601,2981,54,58715,196,3053,32443,380,6995,16674,193,3315,233400,547,4e3,35]],[-15,[123587,5169,36592]],[14,[214635]],[16,
[216,1018,335,13825,298,6,5891,6305,23395,400,3,76202,1982,5596,6,396,2,17596,175,45,155,29,9671,51847,500,2,25673,5994,
3906,220,180,25,5569,17675,796,5635,5994,226129,6,44,184,36,13932]],[18,[0,2469,10178,8820,180,5822,25e3,300,70700,180,1729,
2091,1468,710,2822,1820,989,700,16491,178,122,178,3340,686,8405,3559,350,540,25551,909,58102,258258,1249,90,5340,2141,180,
137,5685]],[20,[27,102,66,54,1078,822,46,548,100,9524,368,8,686,198,2,2698,156,300,2584,2096,74,26,180,2452,2954,1e3,594,
95992,1640,1992,368,8,624,5260,1660,2,140,1820,1018,600,22508,914,1038,456,4740,260,40,22544,376,100,424,3060,408,48,17592,
360,48,1700,300,562,19,1,478,6,518,368,8,624,416,21790,14,5196,198,538,462,754,1048,22060,2118,1020,2e3,1168,46,766,522,
198,2,2060,2992,2414,420,22,2,224776,900,220,200,100,2634,66,300,194,4,2260,376,64,1776,24,376,5506,472,28,278,594]],[22,
[25,127,13,120,1e3,308,572,20,280,293,7,9620,80,98,24,178,193,327,3e3,100,202,2976,89,6,1807,128,4,2568,20,171,29,380,191,
2509,66,614,9,11,291,9,280,9,2,9,22532,396,1055,70897,711,29,380,191,1389,34,6,494,586,880,9,2,9,91,9,180,9,85,6,20,189,
2,3689,113,1527,2e3,140,1027,6,70,717,400,14103,220,311,517,83,95,2,2403,5966,40,373,121,79,327,973,27,40,60,340,27,6,27,
40,27,106,2867,420,100,380,14,23606,202,98,1e3,2700,80,98,24,178,100,17560,178,24,178,191,1429,202,878,1e3,98,202,591,100,
107,24,71,196,2,21737,4,1974,2614,173,27,373,27,173,27,546,8,626,600,752,1976,200,204,3089,2653,192,8,13626,2104,89,507,
191,213,3596,300,104,2896,132,2568,191,409,191,2509,66,8,226443,7981]],[24,[12,1,3,3,2,3,4,24,110,7,23,21,6,29,10,15,3,8,
229,751,4,16,2,61,39,1,297,278,1,206,25,4,270,3,2,18,22,58,8,184,5,73,32,6,2340,54,7074,29,62,30,5,120,4,76,65,25,5,69,26,
385,36,2,140,60,138,58,2,42,16,44,3,53,1395,59,100,277,20,591,90,13,36,50,16,104,130,2525,10,89,11,29,237,30,1693,39,52,
30,270,25,5,195,2233,190,145,40,22,4,94,2,45,99,54,6,576,18,328,54,1296,199,1,99,396,77,228,344,66,184,22501,20,2,8,92,798,
10,4,270,5,18,277,105,70673,102,300,438,207,4,96,45,99,60,576,200,164,537,4,95,120,775,1,99,396,483,250,166,584,31,270,115,
83,2802,300,1338,401,559,28,1010,10,195,769,10,158,30,168,30,198,10,92,292,1,22,977,2,20,158,198,24,194,4,16,12514,2,8,82,
5,175,25,20,75,129,51,298,30,8,2,362,34,266,30,2306,90,4,50,45,351,124,2298,132,250,20,2730,95,120,355,336,10,495,159,439,
206,130,705,45,1851,104,100,1850,9,41,295,22624,31,270,115,100,383,2,20,218,60,102,36,58,20,24,56,20,1384,1132,9,36,5,295,
16763,198,102,3,587,10,1,206,4,76,14,51,99,559,77,25,175,20,105,39,60,477,13,86,16,104,755,20,1,99,396,483,250,166,584,7,
4,29,267,109,21613,10,1,381,219,1202,597,3,1830,18,36,18,146,54,298,198,130,22,32,22,596,627,100,601,14,8,58,22,18,2,277,
471,1999,82,300,2428,190,251,54,45,2,30,69,54,2547,30,366,2,28,555,18,297,12734,18,198,279,21,1172,13,20,267,30,168,30,257,
248,342,8,80,197,75,25,503,200,20,197,55,45,253,230,70,50,375,1255,250,112,8,80,297,25,207,38,300,198,1663,416,200,2554,
14,8,58,40,2,97,683,18,1732,200,572,224435,62,30,5,200,20,45,30,69,26,34,66,321,2,396,2602,90,99,4913,52,30,270,30,2428,
190,305,2,45,99,54,6,2571,396]],[26,[123,3,6,4,2,18,12,28,18,3,29,1,7,20,5,240,9,708,3,8,16,6,5,50,38,6,1,5,8,2,180,68,50,
5,245,20,184,2,5,4,1,10,5,5,5,1,2,2,15,3,217,45,20,1,14,5,48,2,25,5,163,55,2,15,32,1,8,2342,50,7122,1,5,65,24,6,9,1,58,1,
26,4,30,138,128,1,69,2,27,1,10,273,22,159,41,13,7,38,1,19,35,5,100,2,36,57,3,139,2,36,2,18,2,2,1,1277,23,2,8,1,66,10,23,
1,284,557,35,13,2,35,5,55,5,93,3,89,8,2,198,7,85,49,9,22,20,8,1,1,3,2249,11,7,2,31,37,2,28,2,8,4,255,9,55,1681,1,5,104,1,
60,25,5,195,72,27,1,10,100,2162,1,1,38,2,19,1,198,2,188,5,5,62,13,14,46,60,5,2,33,25,15,22,3,250,43,7,2,648,1300,2,16,4,
30,116,44,6,1,33,15,85,65,1,134,143,22,6,24,3,67,5,168,10,1,9,257,66,67,195,8,20,27,22497,3,32,36,10,8,10,2,2,2,284,15,1,
448,27,10,3,7,3,293,257,40,3,57,70701,150,1,148,50,50,450,2,138,1,49,10,62,27,111,2,38,20,37,3,40,438,472,18,530,4,41,19,
27,8,80,1,10,270,20,19,41,40,4,380,140,65,1,134,165,6,24,3,67,5,401,70,40,58,9,18,133,52,20,27,138,2,11,16,4,7,372,2,20,
110,68,132,70,88,11,16,11,2672,2,30,69,50,1,48,50,49,1,1450,230,2,54,4,10,29,3,54,3,41,30,26,4,3,7,100,86,5,495,146,19,27,
8,164,128,8,500,3,39,4,46,8,2,10,188,7,3,6,126,60,3,282,220,139,24,6,40,171,27,28,4,24,6,4,6,14,2,558,4,101,50,45,4,3,3,
17,27,146,5,15,5,280,281,18,18,123,39,2,14,4,2,14,6,14,4,61,12517,10,10,10,2,2,91,4,5,189,10,1,48,40,3,7,2,48,18,410,22,
182,1,3,196,1,18,1,148,28,22,50,2301,81,20,1,45,4,84,11,249,40,111,2435,18,18,3010,20,4,60,20,1,14,55,25,5,267,9,120,4,504,
7,9,84,5,10,387,3,252,89,30,40,130,54,207,104,39,20,30,5,341,19,27,108,500,1343,3,26,69,66,34,370,31,4,54,2,270,25,160,13,
27,63,390,2,38,2,350,99,9,46,50,200,146,22474,10,10,90,20,68,2,30,69,11,20,68,99,1,8,2,391,440,58,1,6,4,9,81,18,1464,300,
19,607,70,30,98,6,66,4,204,91,31,20,16595,20,58,40,100,2,96,179,20,2,1,549,1,36,3,10,10,89,101,3,47,100,42,9,387,89,6,24,
3,240,57,3,68,520,5,50,46,89,10,205,85,60,20,20,9,1,3,502,54,3,17,1,299,6,79,15,1,4,16,385,70,24,6,10,58,27,172,3,10,20,
165,2,1,10,16,1,3,7,394,90,5,15,209,49,12,10,28,50,11,16,11,21705,10,89,9,99,3,1397,10,391,100,2,8,1,58,29,11,100,90,1,1182,
27,2,538,27,395,20,211,9,391,82,22,90,4,211,200,115,185,195,3,240,401,80,14,66,19,3,17,3,57,121,19,1,199,20,22,453,56,49,
50,50,35,1493,10,10,10,2,2,89,2,8,1,189,10,1,48,18,20,2,3,5,2,2,66,2273,30,1,18,1,10,1,170,1,362,30,20,5,3,2,172,24,2147,
2,2,8,18,34,233,58,142,283,20,2,2,26,20,162,573,17,3,7,12602,16,4,1,120,57,3,15,5,20,257,17,1,81,19,1,1183,10,300,11,20,
200,9,143,13,2,40,58,2,8,20,2,212,120,80,118,3,17,277,80,3,240,3,59,238,3,24,6,362,33,50,17,33,350,40,35,9,116,300,79,90,
1,1212,118,50,5,25,2,17,50,6,24,71,27,323,49,222,179,4,16,2,77,78,40,260,22,1506,110,85,182,18,190,10,1,9,2162,1,19,41,339,
1,80,99,15,25,35,5,140,800,10,1418,150,40,59,151,350,49,224411,20,2,43,24,6,24,5,238,60,2,66,110,322,132,41,13,300,14,2478,
13,2,95,5,5,4,84,11,289,141,9,2355,77,2010,10,380,100,110,2163,1,38,2,8,1,10,1,198,2,273,60,60,7,33,2315,18,4,30,116,50,
34,100,638,10,623,27]],[28,[12345,3,10,17,3,16,2,1,1,60,35,3,2,45,3,2,25,3,2,67,3,10,17,3,15,1,3,1,60,35,3,2,45,2,1,3,4,
1,2,1,16,2,1,3,14,1,2,1,51,30,268,3,8,39,200,50,30,66,3,3,1,8,18,17,2,3,1,54,4,2,38,50,3,8,39,46,4,2,1298,132,250,9,5,6,
606,25,66,9,21,3,1,15,3,1,27,3,1,10,13,1,5,35,31,3,1,15,30,152,68,31,1,29,19,6,14,31,10,38,1,5,2268,99,1,2,30,149,1,99,1,
9,1,4,1,2,3,30,1706,3,72,24,3,1,2,195,3,72,24,1,2,3,165,3,27,3,2169,30,1,2,198,130,19,1,2,78,18,2,1,1,12,6,24,6,28,1,19,
1,20,25,2,3,3,47,99,1,45,6,432,18,297,2,1453,165,64,1,34,36,50,275,100,21,46,3,433,2,18,2,78,2,195,1,1,3,15,1,1,3,22495,
2,3,8,16,4,2,5,50,38,6,1,15,248,55,245,30,1,171,2,2,5,4,1,15,4,1,6,2,2,235,18,40,7,1,14,4,1,243,20,33,2,2,15,28,2,28,3,2,
3,70607,3,168,27,3,2,67,3,27,3,168,27,2,1,400,270,30,69,27,3,3,198,1367,30,3,2,64,6,24,6,294,6,165,29,1,3,367,99,36,495,
1403,300,96,3,2672,7,3,8,2,1,16,3,66,4,26,4,60,16,4,90,30,56,2,3,5,1,2,7,2,3,15,1,2,61,16,4,1278,41,355,6,134,6,58,41,367,
198,6,396,390,20,4,1,173,6,1,13,6,1,375,18,2,5,75,18,2,4,286,198,3,3,30,66,300,30,360,2,3,5,1,2,12,18,155,10,3,14,83,2,88,
110,30,160,20,2,304,200,200,194,2,2,12472,1,19,1,109,1,199,1,164,20,11,2,3,64,20,11,2,2,269,2,20,220,198,2,53,44,3,153,20,
22,2,1,2252,35,5,45,5,55,5,34,6,10,33,6,1,4,6,240,60,50,35,5,44,1,3,5,2,4,34,2,4,5,1,3,2249,11,77,2,22,20,255,4,5,6,40,9,
2660,1,10,140,99,1,145,52,3,45,10,41,1,2,350,1,1,8,485,10,90,100,295,60,240,60,135,3,3,54,3,3,39,60,340,495,6,99,1521,140,
355,41,340,1,2,10,2,8,2,38,50,85,100,5,60,135,3,7,1,6,3,40,3,147,5,5,295,1,99,1,394,1,5,94,1,4,22527,1,10,80,3,5,91,3,1,
5,10,182,99,1,410,9,1,1,196,90,10,100,1555,27,20,2,88,308,592,1,9,1,89,1,9,1,87,1,2,7,1,2,87,1,1,8,1,1,16912,50,30,69,3,
1,8,18,19,3,1,58,2,38,50,3,8,39,50,2,408,40,1,1,255,4,1,35,4,1,58,37,3,2,58,37,3,1,481,270,198,27,472,9,21,3,1,15,3,1,55,
5,35,50,30,220,61,19,6,14,80,5,376,2,2,40,55,45,155,45,155,40,1,2,449,52,146,3,99,52,96,3,549,1,2,30,165,3,97,2,3,30,165,
3,27,3,21483,8,1,1,394,100,90,10,1206,410,382,14,1403,441,54,45,397,3,1,56,3,1,134,6,54,6,234,6,54,6,34,2,3,55,2,3,190,1,
189,1,9,1,484,8,2,6,84,8,2,5,201,146,52,2,144,6,60,184,6,146,46,2,4,8,183,157,52,1,10,135,165,85,88,12,10,3,1492,1,109,1,
384,11,89,11,2162,2,38,2,218,2,219,14,7,1,32,22,4,1,18,2,78,2,19,14,5,3,32,22,3,1,39,2,2210,20,146,54,1,29,15,5,80,200,116,
27,20,2,6,24,1,2,67,5,166,2,11,20,246,4,14,8,40,18,217,2,25,8,12,8,25,2,12588,2,73,24,176,24,271,2,1229,1,10,350,3,32,64,
3,1,32,10,155,99,1,190,2,1,17,29,1,9,1,190,10,185,5,5,5,35,7,1,12,7,1,22,2,2,6,2,2,136,5,20,75,5,20,240,452,43,155,293,46,
133,1,65,10,45,19,1,24,2,8,26,30,32,3,229,41,59,2,16,3,11,9,1182,3,297,3,77,3,27,3,66,16,3,5,6,270,16,3,2,9,191,20,2,188,
2,88,80,30,69,16,3,4,5,2,3,3,185,7,3,5,1523,21,78,120,2582,1,19,1,199,1,175,20,2,3,75,20,2,2,499,2,277,18,226857,30,270,
30,165,3,3,24,3,3,69,30,268,3,393,6,1,197,3,93,4,2,2331,99,1,49,1,10,385,49,6,45,10,38,1,5,2268,100,2,30,249,1,9,1,4,1,5,
30,4939,20,1,1,77,20,100,100,2482,1,395,100,503,2,18,2,275,2,3,15,2,3]],[30,[1243,2,1,2,1,4,1,2,1,1,15,2,1,2,1,14,1,2,1,
1,44,3,1,2,1,3,2,2,1,1,14,3,1,2,1,13,2,2,1,1,126,2,1,1,1,5,2,1,1,1,85,1,2,1,1,5,1,2,1,1,3,1,2,3,1,3,1,1,3,1,14,1,2,3,1,13,
1,1,3,1,226,1,1,1,1,6,1,1,1,1,215,1,2,1,2,24,1,2,1,2,226,1,1,1,1,16,1,1,1,1,12,2,3,1,2,22,2,3,1,2,25,2,1,1,1,195,1,1,2,1,
15,1,1,2,1,12,2,1,2,3,22,2,1,2,3,25,1,1,1,2,2304,1,2,1,2,3,2,2,2,1,23,1,4,1,1,44,1,2,1,1,23,2,4,1,1,22,3,2,2,1,7075,2,1,
2,25,2,1,2,64,3,3,24,3,3,164,1,3,2,24,1,3,2,64,3,3,24,3,3,164,1,2,1,26,1,2,1,267,2,2,1,5,1,2,1,6,2,2,1,15,1,2,1,154,4,2,
1,3,3,3,4,4,2,1,13,3,3,64,2,3,1,24,2,3,1,54,2,4,1,13,2,4,1,83,3,3,24,3,3,54,2,2,3,3,2,1,2,5,2,2,3,13,2,1,2,55,2,2,2,14,2,
2,2,1256,2,2,1,8,1,1,18,1,1,5,2,2,1,45,2,1,2,18,1,1,18,1,1,15,2,1,2,234,1,3,2,3,2,4,1,33,2,4,1,4,1,3,2,234,1,2,1,5,2,2,2,
24,1,4,1,266,1,2,1,9,1,1,8,1,1,35,1,2,1,49,1,1,8,1,1,73,3,3,54,3,3,34,2,3,1,54,2,3,1,134,3,3,4,1,5,1,3,1,5,1,33,3,3,34,2,
1,2,5,1,4,2,3,1,4,2,33,2,1,2,45,1,4,1,4,1,4,1,2276,1,2,1,26,1,2,1,6,1,1,8,1,1,88,1,1,8,1,1,146,2,3,1,24,2,3,1,104,1,1,1,
7,1,1,1,1660,1,2,1,5,2,1,1,17,1,2,1,15,2,1,1,55,3,1,1,35,3,1,1,45,3,3,24,3,3,64,2,3,1,4,1,3,1,15,2,3,1,14,1,3,1,55,1,2,2,
35,1,2,2,45,3,3,4,1,2,1,16,3,3,14,1,2,1,46,2,1,2,25,2,1,2,2179,1,1,8,1,1,146,1,2,1,38,1,1,8,1,1,6,1,2,1,134,3,3,54,3,3,34,
2,3,1,54,2,3,1,72,2,5,1,2,2,5,1,44,3,3,32,2,4,2,2,2,4,2,4,3,3,34,2,1,2,33,2,4,1,3,2,4,1,5,2,1,2,156,2,2,1,8,1,1,18,1,1,5,
2,2,1,234,3,1,1,13,5,2,1,32,5,2,1,14,3,1,1,215,1,2,2,23,2,5,1,12,2,5,1,24,1,2,2,15,1,2,1,24,2,4,2,22,3,2,3,1255,2,2,1,15,
2,2,1,25,1,1,8,1,1,119,1,2,1,26,1,2,1,35,1,1,8,1,1,35,5,2,1,12,5,2,1,22,2,2,1,5,2,2,1,17,3,3,24,3,3,32,2,1,2,5,2,1,2,17,
2,3,1,12,3,4,1,4,2,3,1,2,3,4,1,22,2,1,1,6,2,1,1,118,3,3,12,3,2,3,4,3,3,2,3,2,3,54,2,1,2,13,3,2,2,5,2,1,2,3,3,2,2,216,1,1,
18,1,1,275,2,2,1,15,2,2,1,75,2,1,2,22667,3,3,24,3,3,63,4,2,1,23,4,2,1,248,1,1,8,1,1,3,1,5,1,23,1,5,1,245,2,1,1,6,2,1,1,479,
1,1,18,1,1,275,2,2,1,15,2,2,1,75,2,1,2,70637,2,1,6,2,1,8,2,1,16,2,1,66,3,27,3,57,4,1,15,4,1,85,1,3,26,1,3,56,2,3,5,3,7,2,
3,15,3,57,2,2,16,2,2,379,1,1,8,1,1,384,5,1,4,5,1,84,4,2,4,4,2,84,4,1,5,4,1,379,1,1,18,1,1,67,2,1,37,2,1,155,4,1,35,4,1,64,
5,1,14,5,1,65,2,3,4,4,2,14,4,2,5,2,3,55,2,2,5,4,1,15,4,1,6,2,2,369,1,1,8,1,1,76,2,1,57,2,1,36,3,57,3,137,1,3,5,5,1,4,5,1,
35,1,3,36,3,6,4,2,4,4,2,35,3,46,4,1,5,4,1,426,1,1,8,1,1,40,2,1,17,2,1,24,2,1,7,2,1,87,1,2,7,1,2,38,4,1,15,4,1,24,1,1,8,1,
1,139,2,3,15,2,3,75,2,2,16,2,2,416,1,1,18,1,1,77,2,1,17,2,1,77,1,2,17,1,2,77,1,1,18,1,1,679,1,1,8,1,1,49,2,1,27,2,1,5,2,
1,7,2,1,48,3,27,3,6,1,2,7,1,2,87,1,1,8,1,1,49,1,3,26,1,3,66,3,27,3,2589,1,2,27,1,2,165,3,27,3,67,2,3,25,2,3,165,3,27,3,1270,
1,1,8,1,1,483,6,1,3,6,1,83,5,2,3,5,2,83,5,1,4,5,1,279,1,1,18,1,1,157,1,2,57,1,2,135,3,57,3,37,2,3,13,6,1,13,6,1,15,2,3,53,
5,2,13,5,2,55,3,15,5,1,14,5,1,16,3,260,1,1,8,1,1,483,6,1,3,6,1,83,5,2,3,5,2,83,5,1,4,5,1,326,1,1,8,1,1,186,3,1,6,3,1,86,
2,2,6,2,2,86,2,1,7,2,1,579,1,1,18,1,1,130,1,2,27,1,2,13,3,1,16,3,1,76,2,2,16,2,2,28,3,27,3,15,2,1,17,2,1,29,2,3,25,2,3,165,
3,27,3,317,1,1,8,1,1,186,3,1,6,3,1,86,2,2,6,2,2,86,2,1,7,2,1,13579,3,27,3,165,5,1,24,5,1,264,2,4,24,2,4,66,3,27,3,2337,3,
57,3,135,5,1,54,5,1,234,2,4,54,2,4,36,3,57,3,2337,3,27,3,6,1,2,7,1,2,86,2,2,6,2,2,286,1,9,1,2671,3,27,3,66,4,2,24,4,2,264,
1,5,24,1,5,165,3,27,3,267,4,1,15,4,1,173,6,1,13,6,1,373,2,5,13,2,5,73,2,4,14,2,4,1256,4,1,35,4,1,45,3,57,3,36,4,2,3,6,1,
33,6,1,4,4,2,234,1,5,54,1,5,43,2,5,33,2,5,45,3,5,2,4,34,2,4,6,3,1247,4,1,15,4,1,24,1,1,8,1,1,87,2,1,7,2,1,37,6,1,13,6,1,
23,1,9,1,89,1,9,1,239,2,5,13,2,5,73,2,4,14,2,4,315,1,1,18,1,1,29,3,27,3,15,2,1,17,2,1,28,4,2,24,4,2,13,1,19,1,79,1,19,1,
130,1,5,24,1,5,165,3,27,3,316,1,1,8,1,1,87,2,1,7,2,1,87,1,9,1,89,1,9,1,22771,3,27,3,66,3,1,26,3,1,167,3,27,3,66,1,2,27,1,
2,468,2,2,16,2,2,174,4,2,14,4,2,174,2,4,14,2,4,174,2,2,16,2,2,1358,2,2,5,4,1,15,4,1,6,2,2,46,3,15,5,1,14,5,1,16,3,237,3,
5,2,4,34,2,4,6,3,556,4,1,5,4,1,84,5,1,4,5,1,384,1,9,1,89,1,9,1,16603,2,1,6,3,8,2,1,16,3,66,3,1,26,3,1,56,4,1,15,4,1,86,3,
27,3,56,2,3,5,1,2,7,2,3,15,1,2,57,2,2,16,2,2,379,1,1,8,1,1,384,5,1,4,5,1,84,4,2,4,4,2,84,4,1,5,4,1,379,1,1,18,1,1,67,2,1,
37,2,1,155,4,1,35,4,1,64,5,1,14,5,1,65,2,3,4,4,2,14,4,2,5,2,3,55,2,2,5,4,1,15,4,1,6,2,2,369,1,1,8,1,1,76,3,57,3,36,3,1,56,
3,1,137,3,5,5,1,4,5,1,36,3,36,1,2,6,4,2,4,4,2,35,1,2,46,4,1,5,4,1,426,1,1,8,1,1,40,2,1,17,2,1,24,2,1,7,2,1,87,1,2,7,1,2,
38,4,1,15,4,1,24,1,1,8,1,1,139,2,3,15,2,3,75,2,2,16,2,2,416,1,1,18,1,1,77,2,1,17,2,1,77,1,2,17,1,2,77,1,1,18,1,1,679,1,1,
8,1,1,49,3,27,3,5,2,1,7,2,1,48,3,1,26,3,1,5,1,2,7,1,2,87,1,1,8,1,1,50,3,27,3,66,1,2,27,1,2,21489,1,1,38,1,1,255,4,1,35,4,
1,55,3,2,35,3,2,55,3,1,36,3,1,1259,2,1,6,3,8,2,1,16,3,363,6,1,23,6,1,53,7,1,12,7,1,86,3,27,3,53,5,3,2,4,2,4,5,3,12,4,2,54,
5,2,13,5,2,1158,2,1,37,2,1,137,1,1,78,1,1,215,4,1,13,7,1,32,7,1,14,4,1,15,3,2,75,3,2,15,3,1,14,5,3,32,5,3,14,3,1,34,5,2,
33,5,2,157,3,57,3,333,6,1,53,6,1,137,3,57,3,33,4,2,54,4,2,239,2,1,17,2,1,24,2,1,7,2,1,185,4,1,5,4,1,185,2,8,2,38,7,1,12,
7,1,22,2,8,2,138,5,3,12,5,3,72,5,2,13,5,2,215,2,1,17,2,1,175,4,1,15,4,1,175,2,18,2,78,2,18,2,442,3,27,3,5,2,1,7,2,1,130,
1,1,38,1,1,13,4,1,5,4,1,145,6,1,23,6,1,3,2,8,2,30,4,1,35,4,1,13,2,8,2,30,3,2,17,3,15,3,2,7,3,45,3,1,14,4,2,16,3,1,4,4,2,
1479,2,1,27,2,1,264,5,1,24,5,1,164,3,3,24,3,3,64,3,2,25,3,2,2338,2,1,57,2,1,234,5,1,54,5,1,134,3,3,54,3,3,34,3,2,55,3,2,
2205,1,2,7,1,2,120,2,1,27,2,1,32,3,2,5,3,2,85,2,8,2,120,5,1,24,5,1,32,2,8,2,120,3,3,24,3,3,64,3,2,25,3,2,225,1,2,17,1,2,
275,2,18,2,12861,2,2,36,2,2,55,3,2,35,3,2,155,1,4,35,1,4,155,1,2,37,1,2,1269,3,27,3,267,3,27,3,63,3,4,23,3,4,263,3,1,26,
3,1,258,5,1,4,5,1,182,7,1,2,7,1,482,2,8,2,88,2,8,2,180,5,1,14,5,1,145,2,2,23,7,1,12,7,1,25,2,2,15,3,2,75,3,2,115,1,4,75,
1,4,115,1,2,25,2,18,2,30,1,2,45,2,18,2,172,3,5,5,1,4,5,1,36,3,143,7,1,2,7,1,76,3,57,3,33,3,4,53,3,4,233,3,1,6,2,8,2,38,3,
1,46,2,8,2,2182,3,27,3,146,2,2,36,2,2,55,3,2,17,3,15,3,2,7,3,63,3,4,23,3,4,45,1,4,35,1,4,155,1,2,15,3,1,18,1,2,5,3,1,1480,
1,3,5,2,1,18,1,3,15,2,1,56,3,1,36,3,1,46,3,3,24,3,3,64,2,4,4,1,3,16,2,4,14,1,3,56,1,2,37,1,2,147,2,1,27,2,1,2177,4,2,4,4,
2,146,1,3,32,6,2,2,6,2,6,1,3,134,3,3,54,3,3,34,2,4,54,2,4,72,2,8,2,150,2,1,35,2,8,2,10,2,1,158,2,3,4,4,2,14,4,2,5,2,3,234,
3,1,14,5,3,32,5,3,14,3,1,216,1,2,25,2,18,2,30,1,2,1338,2,3,15,2,3,156,1,3,26,1,3,82,5,3,12,5,3,54,3,3,24,3,3,64,2,4,12,3,
5,4,2,4,2,3,5,254,2,1,15,3,2,7,2,1,5,3,2,225308,3,1,26,3,1,164,6,24,6,264,6,24,6,64,2,3,25,2,3,2337,3,1,56,3,1,134,6,54,
6,234,6,54,6,34,2,3,55,2,3,2337,3,1,26,3,1,6,2,8,2,88,2,8,2,286,1,1,8,1,1,1662,2,1,27,2,1,264,5,1,24,5,1,164,3,3,24,3,3,
64,3,2,25,3,2,2338,2,1,57,2,1,234,5,1,54,5,1,134,3,3,54,3,3,34,3,2,55,3,2,2206,2,8,2,120,2,1,27,2,1,35,2,8,2,85,2,3,5,2,
3,117,5,1,24,5,1,32,2,1,7,2,1,119,3,3,24,3,3,64,3,2,25,3,2,226,2,18,2,275,2,3,15,2,3]]]}};var{analyze:b3,bestMove:y3,readMoves:O3,review:x3,rule:$3}=A2(N2,R2);
