// tictactable: perfect 3x3-vanishing play, looked up in a table. It answers as GET /move does.
// Built from service/js/games/3x3-vanishing.js by `make js`.
var O1=Object.defineProperty;var j2=Object.getOwnPropertyDescriptor;var B2=Object.getOwnPropertyNames;var X2=Object.prototype.hasOwnProperty;var D2=(e,t)=>{for(var n in t)O1(e,n,{get:t[n],enumerable:!0})},F2=(e,t,n,o)=>{if(t&&typeof t=="object"||typeof t=="func\
tion")for(let r of B2(t))!X2.call(e,r)&&r!==n&&O1(e,r,{get:()=>t[r],enumerable:!(o=j2(t,r))||o.enumerable});return e};var W2=e=>F2(O1({},"__esModule",{value:!0}),e);var ve={};D2(ve,{TictactableError:()=>K,analyze:()=>we,bestMove:()=>$e,readMoves:()=>Se,review:()=>Me,rule:()=>Ee});module.
exports=W2(ve);var W="abcdefgh",j=(e,t)=>e|1<<t,x=(e,t)=>(e&1<<t)!==0;function G(e){let t=[];return n=>t[n]??=e(n)}var F1=e=>Array.from(
{length:e},(t,n)=>n),e1=G(e=>{let t=[];for(let n=0;e>>n!==0;n++)x(e,n)&&t.push(n);return t});function p(e){let t=0;for(let n=e;n!==
0;n&=n-1)t++;return t}function W1({rows:e,cols:t,lines:n,symmetries:o,places:r}){let s=e*t;return{rows:e,cols:t,count:s,
lines:n,symmetries:o,places:r,cells:F1(s),everyCell:2**s-1,linesThrough:F1(s).map(i=>n.filter(c=>x(c.cells,i))),linesOf:G(
i=>n.filter(c=>(c.cells&i)===c.cells))}}var G1=({count:e},t,n)=>e*(t+1)+n,b=({count:e},t)=>t%e,H=({count:e},t)=>t<e?null:
Math.floor(t/e)-1;function H1({symmetries:e},t){return e.reduce((o,r)=>{let s=o.findIndex((i,c)=>t[i]!==t[r[c]]);return s<
0||t[o[s]]<t[r[s]]?o:r}).map(o=>t[o]).join("")}var S={dial:[[0,"random"],[20,"easy"],[40,"medium"],[60,"hard"],[100,"perfect"]],empties:["","#","*","-",".","?","_","b",
"blank","e","empty","n","~","\xB7","\u2022","\u2219","\u22C5","\u25A0","\u25A1","\u25A2","\u25AA","\u25AB","\u25FB","\u25FC",
"\u25FD","\u25FE","\u2610","\u2796","\u2B1B","\u2B1C","\u{1F532}","\u{1F533}"],synonyms:[["\u0445","x"],["\u03C7","x"],[
"\xD7","x"],["\u2715","x"],["\u2716","x"],["\u2717","x"],["\u2718","x"],["\u274C","x"],["\u274E","x"],["\u2573","x"],["\u2613",
"x"],["\u2A2F","x"],["\u2A09","x"],["\u{1F1FD}","x"],["\u{1F5D9}","x"],["\u043E","o"],["\u03BF","o"],["\u0585","o"],["\u25CB",
"o"],["\u25EF","o"],["\u2B55","o"],["\u3007","o"],["\u2B58","o"],["\u{1F17E}","o"],["\u{1F1F4}","o"],["null",""],["none",
""],["nil",""],["undefined",""],["nan",""],["na",""],["<na>",""]]};var K=class extends Error{static name="TictactableError";constructor(t,n,o){super(n),this.name="TictactableError",this.code=
t,Object.assign(this,o)}};function m(e,t,n){throw new K(e,t,n)}var t1={problem:"no_move",index:null};var y={X:"O",O:"X"},M=(e,t)=>m("impossible_board",t,{problem:e}),V=({X:e,O:t})=>`X has ${p(e)} mark${p(e)===1?"":"s"} an\
d O has ${p(t)}`;function x1(e,t){let n=["X","O"].filter(o=>e.linesOf(t[o]).length>0);return n.length>1&&M("both_have_li\
nes","X and O both have a line, but the first line ends the game."),n[0]}function n1({grid:e,lineWins:t},n,o,r){let s=p(
n.X)-p(n.O);Math.abs(s)>1&&M("uneven_marks",`${V(n)}, but the players take turns.`);let i=x1(e,n),c=o??y[i]??r??"X";s>0&&
(c="X"),s<0&&(c="O");let a=s===0?c:y[c],f=!i&&p(n.X|n.O)<e.count;if(o&&o!==c&&M("wrong_first",`${V(n)}, so ${c} started,\
 not ${o}.`),i===a){let l=t?"had won":"had made a line";M("moved_after_end",`${y[a]} moved after ${a} ${l}.`)}return r&&
r!==a&&f&&M("wrong_turn",`${V(n)}, and ${c} started, so ${a} is to move, not ${r}.`),c==="O"&&!o&&!r&&M("first_needed","\
O must have started. If so, pass first=O."),a}function V1(e,t){return{...e,...t,grid:W1(t.grid)}}var q1={position(e,t,n,o){let r=this.sideToMove(e,t,n),s=e[y[r]];return this.
grid.linesOf(s).reduce((i,c)=>i&c.cells,this.grid.everyCell)===0&&M("separate_lines",`${y[r]} has lines with no cell in \
common.`),this.ordered({turn:r,mover:e[r],last:s,order:void 0},o)},sideToMove(e,t,n){return n1(this,e,t,n)},ordered(e,t){
return t&&m("bad_parameter","This game has no order. Leave it out."),e},moves(e){return K1(this.grid,e)},source:()=>null,
moveKeys:()=>null,play(e,t){let n=this.source(e,t),o=n===null?e.mover:e.mover-j(0,n),r=b(this.grid,t),s=e.order&&[...e.order.
filter(i=>i!==n),r];return{turn:y[e.turn],mover:e.last,last:j(o,r),order:s}},ending(e){let t=this.grid.linesOf(e.last);return t.
length>0?{winner:this.lineWins?y[e.turn]:e.turn,line:this.grid.cells.filter(n=>t.some(o=>x(o.cells,n)))}:K1(this.grid,e).
length>0?null:{winner:null,line:[]}},threats(e){let t=new Map;for(let n of this.moves(e)){let[o]=this.grid.linesOf(this.
play(e,n).last);o&&t.set(b(this.grid,n),o)}return t},forks(e){let t=this.moves(e).filter(n=>{let o=this.play(e,n);return!this.
ending(o)&&this.threats(E(o)).size>1});return this.grid.cells.filter(n=>t.some(o=>b(this.grid,o)===n))},liking(e){let{grid:t}=this,
n=this.threats(E(e));return({action:o})=>{let r=b(t,o),s=t.linesThrough[r].length;return n.has(r)?t.lines.length+s:s}}};
function E({turn:e,mover:t,last:n,order:o}){return{turn:y[e],mover:n,last:t,order:o}}function K1(e,{mover:t,last:n}){return e1(
e.everyCell-t-n)}function B(e,{turn:t,mover:n,last:o}){let r=s=>x(n,s)?t:x(o,s)?y[t]:".";return e.cells.map(r).join("")}var v=31,_1=2-v,H2=v-1,K2=v-3,w1=e=>Math.sign(e)-e;function z1(e,t){let n=V2(t.gapsByScore),o=q2(e),r=s=>n.get(o(s))??0;
return t.omitsPlainScores?z2(e,r):r}function V2(e){let t=new Map;for(let[n,o]of e){let r=0;for(let s of o)r+=s,t.set(r,n)}
return t}function q2({count:e,symmetries:t}){let n=G(r=>{if(r===0)return t.map(()=>0);let s=31-Math.clz32(r);return n(r-
(1<<s)).map((i,c)=>i+3**t[c][s])}),o=(r,s)=>r.reduce((i,c)=>i*(e+1)+s[c]+1,0);return({mover:r,last:s,order:i})=>{let[c,a]=[
n(r),n(s)],f=1/0;for(let l=0;l<t.length;l++){let u=i?o(i,t[l]):c[l]+2*a[l];f=Math.min(f,u)}return f}}function z2(e,t){let n=G(
o=>U2(e,o));return function o(r){let{mover:s,last:i}=r,[c,a]=[n(s),n(i)];if(a.hasLine)return-v;if(c.threats&~i)return H2;
let f=a.threats&~s;if(p(f)>1)return _1;if(f)return w1(o({mover:i,last:s|f}));let l=0;for(let u of c.pairs)if(!(u&i)){if(u&
l)return K2;l|=u}return t(r)}}function U2(e,t){let n={hasLine:!1,threats:0,pairs:[]};for(let o of e.lines){let r=o.cells&
~t,s=p(r);s===0&&(n.hasLine=!0),s===1&&(n.threats|=r),s===2&&!n.pairs.includes(r)&&n.pairs.push(r)}return n}function o1(e,t){let n=O(k(e,t),r=>r.score);if(n.length===1)return n[0].action;let o=O(n,e.liking(t));return O(o,r=>q(e,
t,r.action))[0].action}function k(e,t){return e.moves(t).map(n=>({action:n,score:w1(e.scoreOf(e.play(t,n)))}))}function q(e,t,n){
let o=e.play(t,n);if(e.ending(o))return 0;let r=Math.sign(e.scoreOf(o));return k(e,o).filter(({score:s})=>_1<s&&Math.sign(
s)<r).length}var L=e=>v-Math.abs(e);function I(e){return e===0?"draw":e>0?"win":"loss"}function O(e,t){if(e.length===1)return e;
let n=e.map(t),o=Math.max(...n);return e.filter((r,s)=>n[s]===o)}var T=e=>e.map(t=>t.action);var Y2={perfect:1/0,ruthless:1/0,hard:4,medium:2,easy:1,random:0},$1=2**32,J2=4,Q2=[0,2,6,8];function r1(e,{position:t,level:n,
seed:o}){if(n==="perfect"&&o===null)return o1(e,t);let r=[o%$1,Math.floor(o/$1),t.mover,t.last],s=o===null?Math.floor(Math.
random()*$1):U1(r),i=e0(e,t,typeof n=="number"?Z2(n,s):n);return i[s%i.length]}function Z2(e,t){let n=S.dial.findIndex(([
c],a)=>a>0&&e<=c),[[o,r],[s,i]]=S.dial.slice(n-1);return U1([t])%(s-o)<e-o?i:r}function e0(e,t,n){if(n==="danbot")return t0(
e,t);let o=({score:c})=>L(c)<=Y2[n]?c:0,r=O(k(e,t),o);if(n!=="ruthless")return T(r);let s=O(r,c=>q(e,t,c.action)),[i]=O(
s,e.liking(t));return[i.action]}function t0(e,t){let n=e.moves(t),o=[...e.threats(t).keys()],r=[...e.threats(E(t)).keys()];
for(let s of[o,r,[J2],Q2]){let i=n.filter(c=>s.includes(c));if(i.length>0)return i}return n}function U1(e){let t=0;for(let n of e)
t=t+n+2654435769>>>0,t=Math.imul(t^t>>>16,2246822507),t=Math.imul(t^t>>>13,3266489909),t=(t^t>>>16)>>>0;return t}var X=(e,t)=>({reason:e,explanation:t});function s1(e,t,n,o){let r=b(e.grid,n),s=e.play(t,n),[i]=e.grid.linesOf(s.last),
{reason:c,place:a}=n0(e.grid,t,r),f=`Takes ${a}square ${r+1}`;if(!e.lineWins)return X(c,i?`${f}, which makes a line and \
loses.`:`${f}.`);if(i)return X("win",`Completes the ${i.name}.`);let l=y[t.turn],u=e.threats(E(t)).get(r);if(u)return X(
"block",`Blocks ${l}'s ${u.name}.`);let d=[...e.threats(E(s)).keys()].sort(($,g)=>$-g);if(d.length>1)return X("fork",`Fo\
rks, threatening to win at ${z(d)}.`);let h=e.forks(E(t));return!o&&h.length>0?X("block_fork",`Guards against ${l}'s for\
k at ${z(h)}.`):X(c,`${f}.`)}function n0({places:e,count:t},n,o){let s=e[o]==="corner"&&x(n.last,t-1-o)?"opposite_corner":
e[o],i={center:t%2?"the centre, ":"a middle cell, ",opposite_corner:"the opposite corner, ",corner:"a corner, ",edge:"an\
 edge, "};return{reason:s,place:i[s]??""}}function z(e){return`square ${S1(e.map(t=>t+1))}`}function S1(e){return e.length>
1?`${e.slice(0,-1).join(", ")} or ${e.at(-1)}`:`${e[0]}`}function J1(e,t){let{position:n}=t,{board:o,turn:r,status:s,winner:i,line:c}=Y1(e,n),a={game:e.name,board:o,canonical:H1(
e.grid,o),turn:r,status:s,winner:i,line:c,outcome:null,plies:0,move:null,after:null,best_moves:[],safe_moves:[],moves:[],
continuation:[]};if(n.order&&(a.order=n.order),s!=="playing")return a;let f=k(e,n);a.continuation=i0(e,n);let l=o0(f,a.continuation[0]);
a.moves=l.map(h=>r0(e,n,h)),a.outcome=a.moves[0].outcome,a.plies=a.moves[0].plies,a.best_moves=T(O(f,h=>h.score)),a.safe_moves=
T(O(f,h=>Math.sign(h.score)));let u=r1(e,t),d=e.play(n,u);return a.move=s0(e,n,u,a.moves[T(l).indexOf(u)]),a.after=Y1(e,
d),d.order&&(a.after.order=d.order),a}function Y1(e,t){let n=B(e.grid,t),o=e.ending(t);if(!o)return{board:n,turn:t.turn,
status:"playing",winner:null,line:[]};let{winner:r,line:s}=o;return{board:n,turn:null,status:r?"won":"drawn",winner:r,line:s}}
function o0(e,t){let n=e.find(r=>r.action===t),o=e.filter(r=>r!==n);return[n,...o.sort((r,s)=>s.score-r.score)]}function r0(e,t,{
action:n,score:o}){let r=I(o),s=r==="draw"?e.drawPlies(t):L(o),i={index:b(e.grid,n),outcome:r,plies:s,traps:q(e,t,n)};return Object.
assign(i,e.moveKeys(t,n))}function s0(e,t,n,{index:o,outcome:r,plies:s,traps:i}){let{reason:c,explanation:a}=s1(e,t,n,r===
"loss"),[f,l]=[Math.floor(o/e.grid.cols),o%e.grid.cols],u={index:o,square:o+1,row:f,col:l,outcome:r,plies:s,traps:i,reason:c,
explanation:a};return Object.assign(u,e.moveKeys(t,n))}function i0(e,t){let n=[],o=new Set,r=({turn:i,mover:c,last:a,order:f})=>`${i}\
 ${c} ${a} ${f}`,s=t;for(;!e.ending(s)&&!o.has(r(s));){o.add(r(s));let i=o1(e,s);n.push(i),s=e.play(s,i)}return n}var M1={"3x3":!1,"3x3-misere":!1,"3x3-vanishing":!1,"3x3-sliding":!0,"3x3-flying":!0,"4x4":!1,"4x4-k3":!1};var a0=/[\x1c-\x1f\x85\ufeff]/g,i1=e=>e.replace(a0," "),U=e=>i1(e).trim();var f0=/^(\d{1,9})x(\d{1,9})(?:-?k(\d{1,9}))?(-?mis[e\xe8]re)?$/,l0=3,u0=25,m0=20,d0=e=>Object.hasOwn(M1,e),Q1=e=>M1[e]??
!1;function c1(e){let t=U(String(e)).toLowerCase().replace(/[_ ]/g,"-").replace("\xD7","x"),n=f0.exec(t);if(!n)return d0(
t)?t:null;let[o,r]=[Number(n[1]),Number(n[2])],s=Math.min(o,r),i=Number(n[3]??s),c=!!n[4];return!(Math.min(o,r,i)>=l0&&i<=
Math.max(o,r))||o*r>(c?m0:u0)?null:`${o}x${r}${i===s?"":`-k${i}`}${c?"-misere":""}`}function Z1(e){let[,t,n]=/^\s*(\d)[x\xd7](\d)(?!\d)/i.
exec(e)??[null,3,3];return{rows:Number(t),cols:Number(n)}}var p0=/([([{])|([)\]}])|"[^"]*"|'[^']*'|`[^`]*`/g;var h0=/\p{Cs}/gu;function E1(e){let t=e,n=!1,o,r;for(let i=0;i<=4&&([o,r]=g0(t),o.trim()==="\uDC00");i++)n="([{".includes(
r[0][0]),t=r[0].slice(1,-1);let s=i=>r[i.charCodeAt(0)-56320];return{text:o,restore:i=>i.replace(h0,s),inBrackets:n}}var e2=e=>/^\p{Cs}+$/u.
test(e);function g0(e){let t=[],n="",o=0,r=0,s=0;for(let i of e.matchAll(p0)){let[c,a,f]=i;if(o===0&&(r=i.index),a&&o++,
f&&o--,o<0)break;o===0&&(n+=e.slice(s,r)+String.fromCharCode(56320+t.length),s=i.index+c.length,t.push(e.slice(r,s)))}return[
n+e.slice(s),t]}var b0=new Map(S.synonyms),y0=32,O0=[[/[\u2500\u2501\u2550\u254c\u254d\u2504\u2505\u2508\u2509\u2010\u2012\u2013\u2014\u2015\u2212]/g,
"-"],[/[\u2502\u2503\u2551\u254e\u254f\u2506\u2507\u250a\u250b\u00a6]/g,"|"],[/[\u2500-\u2570]/g,"+"],[/[\u2018\u2019]/g,
"'"],[/[\u201c\u201d\u201e\u00ab\u00bb]/g,'"'],[/[\x85\u2028\u2029]/g,`
`],[/\p{Cs}/gu,"\uFFFD"],[/[\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff\u20e3]/g,""],[/\u{1f51f}/gu,"10"],[/(?!\d)\p{Nd}/gu,S0],
[/\r\n?|(\\r)?\\n/g,`
`]],x0=/\x1b\[[\d;]*m|,\s*dtype=[\p{L}\p{N}_.'<>|]+|(^|[^\p{L}\p{N}_])(np\.|numpy\.|torch\.)?(array|matrix|tensor|str_|u?int\d+|float\d+)(?=\()/gu,
_0=/^b(?='[^']*'$)/,w0=/^(\[.*\]|\(.*\)|\{.*\}|".*"|'.*'|`.*`)$/s,$0=/^[-+]?\d{1,2}(\.\d*|,0+)?(e[-+]?\d\d?)?$/,_=e=>Array.
isArray(e)||ArrayBuffer.isView(e),N=e=>e.trim()==="",a1=e=>[...e].length,f1=e=>e.match(/\S+/g)??[];function S0(e){let t=0;
for(;/\p{Nd}/u.test(String.fromCodePoint(e.codePointAt(0)-t-1));)t++;return t%10}function A(e){let t=e.normalize("NFKC");
for(let[n,o]of O0)t=t.replace(n,o);return t=i1(t).toLowerCase(),/[(\x1b]/.test(t)?t.replace(x0,"$1"):t}function R(e){let t=v1(
v1(A(e).trim().replace(_0,"")).trim()).trim(),n=$0.test(t)&&Number(t.replace(",","."));return Number.isInteger(n)?String(
BigInt(n)):b0.get(t)??t}var v1=e=>w0.test(e)?e.slice(1,-1):e;function k1(e){let t=_(e)&&e.length===1?e[0]:e;return Object(
t)===t?null:String(t)}function t2(e){let t=typeof e=="string"?M0(v1(i1(e))):e,n=_(t)&&t.length===3?Array.from(t,k1):[],o=a=>a!==
null&&a1(a)<=y0,r=n.filter(o).map(R),[s,i,c]=r;if(new Set(r).size===3&&s&&i)return{x:s,o:i,empty:c};m("bad_parameter","m\
arks must be three different symbols, for X, O and empty, such as 1,2,0.")}function M0(e){return e.includes(",")?e.split(
","):a1(e)===3?[...e]:f1(e)}var E0=["01234567","12345678",W],v0=6,n2=(e,t)=>e.trim().length>t&&/^[-=_~*#+|: ]+$/.test(e)&&/[-=_~*#]{2}|\+/.test(e),k0=(e,t)=>n2(
e,t)||N(e)&&e.length!==t;function*o2(e,t){if(t.length<=e.rows)return yield t;let n=new Set(t.filter(s=>k0(s,e.cols))),o=(...s)=>t.
filter(i=>s.includes(i)||!n.has(i)),r=o();if(yield r,r.length<e.rows&&n.size<=v0)for(let s of n)for(let i of n)yield o(s,
i);yield T0(e,t),yield A0(e,r)}function T0(e,t){let n=[[]];for(let r of t)n2(r,e.cols)?n.push([]):n[n.length-1].push(r);
let o=[];for(let r of n.filter(s=>s.length>0)){let s=r.filter(i=>/[^ |]/.test(i));if(s.length>1)return[];o.push(s[0]??r.
pop())}return o}function A0(e,[t="",...n]){let o=n.map(i=>i.trimStart()),r=(i,c)=>E0.some(a=>a.slice(0,c)===i),s=o.map(i=>i[0]).
join("");return!r(t.replace(/[\s|]/g,""),e.cols)||!r(s,e.rows)?[]:o.map(i=>i.replace(/^.[ :]?/,""))}var N0=`,;|	/:\\
`,R0=["/","||","|",`;
`,";",`,
`,",","	","\\",":"];function*r2(e,t,n){let o=T1(A(t),`
`),{text:r,restore:s,inBrackets:i}=E1(o),c=r.split(`
`).length;(i||c===1||c>=e.count)&&(yield*l1(e,[o],n));for(let a of L0(e,r))a.length===e.rows&&(yield*l1(e,a.map(s),n))}function*L0(e,t){
t.includes(`
`)&&(yield*o2(e,T1(t,`
`).split(`
`)));for(let n of R0)yield*Object.values(s2(t,n));yield f1(t),e2(t)&&(yield[...t])}function*l1(e,t,n){let o=t.map(E1),r=o.
map(({text:s})=>I0(s,n));for(let s of Object.keys(r[0]))r.every(i=>i[s]?.length===e.count/t.length)&&(yield o.flatMap(({
restore:i},c)=>r[c][s].map(i).map(R)))}function I0(e,t){let n={};for(let i of N0)Object.assign(n,s2(e,i));let r=n["| aro\
und"]?.length===1?n["| around"][0]:e;e===`|${r}|`&&r.length>1&&r.includes(" ")&&delete n["|"],n.underlined=n["|"]?.map(i=>T1(
i,"_"));let s=f1(r);if(s.length>1&&(n.spaces=s),s.length===1&&(n.trimmed=[...s[0]],n.words=C0(s[0],t)),!/[\t\n]/.test(r)){
n.characters=[...r];let i=n.characters.filter((a,f)=>f%2===0),c=n.characters.filter((a,f)=>f%2===1);c.every(N)&&(n.evens=
i),i.every(N)&&(n.odds=c)}return n}function C0(e,t){let n=[],o=e;for(;o;){let[r]=o,s=t.find(i=>o.startsWith(i))||r;n.push(
s),o=o.slice(s.length)}return n}function s2(e,t){if(!e.includes(t))return{};let n=e.split(t),o={[t]:n},[r,...s]=n,i=[...n],
c=i.pop();return N(c)&&!i.includes(c)&&(o[`${t} after`]=i),t==="|"&&N(r)&&(s.includes(r)||(o["| before"]=s),N(c)&&(o["| \
around"]=n.slice(1,-1))),o}function T1(e,t){let n=0,o=e.length;for(;e[n]===t;)n++;for(;e[o-1]===t;)o--;return e.slice(n,
o)}var i2=2e3,j0=[...S.empties,"0"],B0=/^[XO.]*$/,X0="A cell is a list or an object. Send one symbol.",D0="Pass marks, its \
symbols for X, O and empty, such as 1,2,0 or 2,1,0 or 1,-1,0.",D=e=>m("bad_board",e);function N1({rows:e,cols:t,count:n}){
let o="XX..O".padEnd(n,".");D(`A board is ${n} cells or ${e} rows of ${t}, empty ones too: text such as ${o}, or a list.`)}
function c2(e,t,n){let o=typeof t=="string"&&t.length===e.count&&B0.test(t);if(!n&&o)return R1(t);let r=[...G0(e,t,n)];r.
length===0&&N1(e);let s=[...new Set(r.flatMap(c=>F0(c,n)))];if(s.length===0){let c=[...new Set(r[0])].map(a=>JSON.stringify(
a.slice(0,30)));D(`The board has ${c.join(", ")}. ${D0}`)}let i=s.filter(c=>A1(c)<=1);return i.length>1&&D(`The board ca\
n be read as ${i.join(" or ")}. Send one.`),R1(s.sort((c,a)=>A1(c)-A1(a))[0])}function R1(e){let t={X:0,O:0};for(let n=0;n<
e.length;n++)e[n]==="X"&&(t.X=j(t.X,n)),e[n]==="O"&&(t.O=j(t.O,n));return t}function A1(e){let{X:t,O:n}=R1(e);return Math.
abs(p(t)-p(n))}function F0(e,t){let n=[t??{x:"x",o:"o"}];!t&&!e.includes("o")&&n.push({x:"x",o:"0"});let o=t?[t.empty]:j0;
return n.flatMap(({x:r,o:s})=>{let i=a=>e.every((f,l)=>[r,s,a(l)].includes(f));return o.some(a=>i(()=>a))||W0(e,r,s).some(
a=>i(f=>String(a+f)))?e.map(a=>".XO"[1+[r,s].indexOf(a)]).join(""):[]})}function W0(e,t,n){return t==="x"&&n==="0"&&!e.every(
o=>/^[012]$/.test(o))?[1]:[t,n].some(o=>/^\d+$/.test(o))?[]:[0,1]}function G0(e,t,n){let o=["-1",...Object.values(n??{})].
sort((i,c)=>c.length-i.length),r=t;for(let i=0;i<4&&_(r)&&r.length===1;i++)r=r[0];if(typeof r=="string"||Number.isSafeInteger(
r))return r2(e,u1([r])[0],o);if(Number.isInteger(r)&&D("So long a number may have been rounded. Send the board as text."),
_(r)||N1(e),r.length===e.count)return[u1(r).map(R)];r.length!==e.rows&&N1(e);let s=[...r];return s.every(i=>_(i)&&i.length===
e.cols)?[u1(s.flatMap(i=>[...i])).map(R)]:l1(e,u1(s).map(A),o)}function u1(e){let t=0;return Array.from(e,n=>{let o=k1(n)??
D(X0);return t+=typeof n=="string"||_(n)?a1(o):1,t>i2&&D(`Send at most ${i2} characters.`),o})}var H0=/^(?:game|match|episode) ?#?\d{1,9} ?:|\b(?:move|turn|ply|step) ?#?\d{1,4} ?[:.)]|\bplayer (?=[xo]\b)/g,K0=/\b([xo]) +(?:plays|played|moves|moved|takes|took|marks|places)(?: (?:at|to|on|in))?\b/g,
V0=/(?<![\w.])(\d{1,4})\.(?!\d)/,L1=/(?<![\d.,([-])(\d), ?(\d)(?![\d.)\]-]|,\d)/g;function a2(e,{grid:{rows:t,cols:n},hasSlides:o}){
let r=q0(l2(e));return t*n<=9&&!o&&/^0*[1-9]\d+$/.test(r)?[...r].join(" "):U0(r,Math.max(t,n))?r.replace(L1,"($1,$2)"):r}
function f2(e){return l2(e).replace(/^\d{1,4}\.\s+/,"")}function l2(e){return e.replace(H0,"").replace(K0,"$1").trim()}function q0(e){
let[t,...n]=e.split(V0),o=n.filter((i,c)=>c%2===0),r=n.filter((i,c)=>c%2===1).map(z0),s=o.every((i,c)=>Number(i)===c+1);
return o.length>0&&s&&r.every(Boolean)&&!t?r.join(" "):e}function z0(e){return/[^ \t\n,;](?:.*[^ \t\n,;])?/s.exec(e)?.[0]??
""}function U0(e,t){let n=[...e.matchAll(L1)].flatMap(([,s,i])=>[s,i]),o=n.slice(0,6);return n.length>2&&new Set(o).size<
o.length&&Math.max(...o)<=t&&!/\d/.test(e.replace(L1,""))}var u2=2e3,m2=2e5,C1=200,Y0=["player","mark","side","turn"],J0=["index","cell","square","action","move","position","to"],
m1="Write a cell such as 4, (1,1) or b2.",I1=/[-+]?\d{1,9}(?:\.\d{0,20})?/.source,d2=`[a-np-wyz]\\d{1,2}|${I1}`,Q0=`[([]\
\\s*(${I1})(?:\\s*,\\s*|\\s+)(${I1})\\s*[)\\]]`,h2=new RegExp(`^(?:([xo])\\s*(?:[:=]\\s*)?)?(?:${Q0}|(${d2})(?:-(${d2}))\
?)`),Z0=/^(?:\s*(?:->|[,;>\u2192])\s*(?=\S)|\s+-\s+|\s+|(?=[xo([])|$)/,ee=/^[([]\s*[([][^,;\s]+(?:\s*,\s*|\s+)[^,;\s]+\s*[)\]]\s*[)\]]$/,
te=/^[()[\]]*(?![()[\]])([^()[\]]*)[()[\]]*$/,F=e=>typeof e=="object"&&e!==null&&!_(e),g2=e=>e==="x"||e==="o"?e.toUpperCase():
null;function J(e,t){let n=[];for(let o of typeof e=="string"?ne(e,t):b2(e))n.push(o),n.length>u2&&m("too_large",`Over ${u2}\
 moves came. Send fewer.`);return n}function*b2(e){let t=F(e)||Number.isInteger(e)?[e]:e;_(t)||m("bad_parameter","Moves \
come as a list such as [4, 1, 0].");for(let[n,o]of t.entries())yield Y(o)??m("bad_move",`Move ${n+1} is not one move. ${m1}`,
t1)}function*ne(e,t){e.length>m2&&m("too_large",`Over ${m2} characters came. Send fewer.`);let n=A(e).trim();if(/^[([{].*["']/s.
test(n))return yield*b2(oe(n));let o=a2(re(n),t);for(;o;){let r=y2(o),s=r&&Z0.exec(o.slice(r.text.length));s||m("bad_par\
ameter",`'${o.slice(0,30)}' is not a move. ${m1}`),yield r,o=o.slice(r.text.length+s[0].length)}}function oe(e){let t={"\
'":'"',"(":"[",")":"]",none:"null"};try{return JSON.parse(e.replace(/['()]|none/g,n=>t[n]))}catch{m("bad_parameter","Thi\
s is not a list of moves. Close each quote and bracket.")}}function re(e){let t=te.exec(e);return t&&!ee.test(e)?t[1]:/^[([].*[)\]]$/s.
test(e)&&!h2.test(e)?e.slice(1,-1):e}function Y(e){if(F(e))return se(e);let t=_(e)&&e.length===2?`(${e})`:String(e);if(t.
length>C1)return null;let n=f2(A(t)),o=y2(n);return o?.text===n?o:null}function se(e){let t=Object.entries(e).filter(([,
u])=>u!=null),n=Object.fromEntries(t.map(([u,d])=>[u.toLowerCase(),d])),o=n.col??n.column,r="row"in n&&o!==void 0,s=r?null:
J0.find(u=>u in n),i=r?[n.row,o]:n[s],c=F(i)?null:Y(i),a=s==="action"?void 0:n.source??n.from,f=a===void 0?c?.source:!F(
a)&&Y(a);if(!c||a!==void 0&&!f)return null;let l=Y0.map(u=>g2(R(String(n[u])))).find(Boolean);return{...c,source:f,base:s===
"square"?1:c.base,player:l??c.player}}function y2(e){let t=h2.exec(e);if(!t)return null;let[n,o,r,s,i,c]=t,a={text:n,player:g2(
o)};if(r)return{...a,numbers:[r,s].map(Number)};if(!c)return{...a,...p2(i)};let[f,l]=[i,c].map(p2);return f.base!==l.base?
null:l.base?{...a,...l,source:f}:{...a,numbers:[i,c].map(Number),isHyphenated:!0}}function p2(e){if(!isNaN(e))return{numbers:[
Number(e)]};let t=e.charCodeAt(0)-97+1;return{numbers:[Number(e.slice(1)),t],base:1}}var ie=4,ce=/(?<![\w.+-])([-+]?\d+(?:\.\d+)?)(?:\s*,\s*|\s+)([-+]?\d+(?:\.\d+)?)$/;function x2(e){let t=typeof e=="strin\
g"?ae(e):e;return _(t)&&t.length===1&&([t]=t),F(t)&&(t=Object.fromEntries(Object.entries(t).map(([n,o])=>[n,O2(o)]))),Y(
O2(t))??m("bad_move",`That is not one move. ${m1}`,t1)}function ae(e){if(!/^\s*[[{].*["']/s.test(e))return e;try{return JSON.
parse(e.includes('"')?e:e.replaceAll("'",'"'))}catch{return e}}function O2(e){if(typeof e!="string"||e.length>C1)return e;
let t=A(e).trim();for(let n=0;n<ie;n++)/^(\[.*\]|\(.*\))$/s.test(t)&&(t=t.slice(1,-1).trim());return t.replace(ce,"($1,$\
2)")}function p1(e,t,n,o){let{position:r,fault:s,details:i}=_2(e,t,n,o);if(!s)return r;let c=n.length===1&&h1(n[0],o,e).action!==
null,a=` Every move is legal if cells count from ${o?"0, as moves":"1, as squares"}.`;m("bad_move",c||_2(e,t,n,1-o).fault?
s:s+a,i)}function _2(e,t,n,o){let r=t;for(let[s,i]of n.entries()){let{action:c,fault:a,details:f}=Q(e,r,i,o);if(a)return{
fault:`Move ${s+1}: ${a}`,details:{...f,moveNumber:s+1}};r=e.play(r,c)}return{position:r}}function Q(e,t,n,o,r=!1){let{rows:s,
cols:i,count:c}=e.grid,{index:a,source:f,action:l}=h1(n,o,e),u=(g,P)=>({fault:P,details:{problem:g,index:l===null?null:a}}),
d=g=>r?"":` ${g} ${B(e.grid,t)}`,h=r?"That":`'${n.text}'`;if(e.ending(t))return u("game_over",`The game is over${d("at")}\
.`);if(n.player&&n.player!==t.turn)return u("out_of_turn",`${t.turn} is to move, not ${n.player}.`);if(l===null){let g=y1=>y1-
1+o,P=`${o} to ${g(c)}, (${o},${o}) to (${g(s)},${g(i)})`;return u("off_board",`${h} is not a cell. Give one from ${P} o\
r a1 to ${W[i-1]}${s}.`)}let $=f===void 0||f===e.source(t,l);return e.moves(t).includes(l)&&$?{action:l}:x(t.mover|t.last,
a)?u("not_allowed",`${fe(e,a,n,o)} is taken${d("on")}.`):u("not_allowed",`${h} is not legal${d("on")}. ${e.rule}`)}function fe({
grid:e,hasSlides:t},n,o,r){let s=o.base??r,[i,c]=[Math.floor(n/e.cols),n%e.cols];return o.numbers.length===1||t&&o.isHyphenated?
`${s?"Square":"Index"} ${n+s}`:o.base?`Cell ${W[c]}${i+1}`:`Row ${i+s}, column ${c+s}`}function h1(e,t,{grid:n,hasSlides:o}){
let r=o&&!e.source?le(e,t,n):e,s=d1(r,t,n),i=r.source&&d1(r.source,t,n);return s===null||i===null?{index:s,source:i,action:null}:
{index:s,source:i,action:o&&r.source?G1(n,i,s):s}}function le(e,t,n){let o=(c,a)=>({...e,source:{numbers:[c]},numbers:[a]});
if(e.isHyphenated)return o(...e.numbers);let[r]=e.numbers,s=H(n,r);return!t&&!e.base&&e.numbers.length===1&&Number.isInteger(
s)&&s<n.count&&s!==b(n,r)?o(s,b(n,r)):e}function d1(e,t,{rows:n,cols:o}){let r=e.numbers.map(a=>a-(e.base??t)),s=(a,f)=>Number.
isInteger(a)&&a>=0&&a<f;if(r.length===1)return s(r[0],n*o)?r[0]:null;let[i,c]=r;return s(i,n)&&s(c,o)?i*o+c:null}var ue=["first","turn","marks","game","level","seed","order","moves","squares","play","play_square"],me=["first","game",
"squares"],P1=["X","O"],w2=S.dial.at(-1)[0],C=e=>e==null,w=e=>C(e)||e==="";function $2(e){let t=typeof e=="object"?"":U(
String(e));return/^\d{1,16}(\.0)?$/.test(t)?Number(t):NaN}function j1(e,t,n){let o=n??{};E2(e,o),v2(o,ue);let r=he(o.seed);
k2(e,o.game);let s=g1(P1,"first",o.first),i=g1(P1,"turn",o.turn),c=w(o.marks)?null:t2(o.marks),a=pe(e,o.level),f=w(o.order)?
null:ge(o.order,e);[t,o.moves,o.squares,o.play,o.play_square].every(C)&&m("bad_board","board or moves is required.");let l=C(
t)?{X:0,O:0}:c2(e.grid,t,c),{moves:u,base:d}=b1(o,e),h=M2(e,l,s,i,f,u[0]?.player),$=p1(e,h,u,d),g=de(e,$,o);return g===null?
{position:$,level:a,seed:r}:{position:e.play($,g),level:a,seed:r,played:{before:$,action:g}}}function S2(e,t,n){let o=n??
{};E2(e,o),v2(o,me),k2(e,o.game);let{squares:r}=o;C(t)&&(C(r)||typeof r=="boolean")&&m("bad_parameter","Pass the game's \
moves, such as [4, 1, 0].");let s=g1(P1,"first",o.first),{moves:i,base:c}=b1({moves:t,squares:r},e);return{start:M2(e,{X:0,
O:0},s,null,null,i[0]?.player),moves:i,base:c}}function de(e,t,{play:n,play_square:o}){if(C(n)&&C(o))return null;!w(n)&&
!w(o)&&m("bad_parameter","Send either play, from 0, or play_square, from 1.");let r=w(o)?0:1,{action:s,fault:i,details:c}=Q(
e,t,x2(r?o:n),r,!0);return i?m("bad_move",i,c):s}function b1({moves:e,squares:t},n){return typeof t=="boolean"?{moves:J(
e??[],n),base:Number(t)}:w(t)?{moves:J(e??[],n),base:0}:(w(e)||m("bad_parameter","Send either moves, from 0, or squares,\
 from 1."),{moves:J(t,n),base:1})}function M2(e,t,n,o,r,s){try{return e.position(t,n,n||o?o:s,r)}catch(i){if(i.code!=="i\
mpossible_board")throw i;return e.position(t,n,o,r)}}function E2(e,t){if(typeof t=="object")return;let n=String(t).trim().
toLowerCase(),o=e.levels.find(s=>s===n),r=o?`{ level: "${o}" }`:`{ turn: "${n==="x"?"X":"O"}" }`;m("bad_parameter",`The \
second argument is an object of options. Pass one such as ${r}.`)}function v2(e,t){let n=o=>t.includes(o)||o.startsWith(
"_");Object.keys(e).every(n)||m("bad_parameter",`Options come as an object, and the valid names are ${t.join(", ")}.`)}function pe(e,t){
if(w(t))return"perfect";let n=$2(t);return n<=w2?n:g1(e.levels,"level",t,`, or a whole number from 0 to ${w2}`)}function he(e){
if(w(e))return null;let t=$2(e);return Number.isSafeInteger(t)||m("bad_parameter",`seed must be a whole number from 0 to\
 ${Number.MAX_SAFE_INTEGER}.`),t}function ge(e,t){try{let n=J(e,t).map(o=>o.source?null:d1(o,0,t.grid));if(!n.includes(null))
return n.length>0?n:null}catch(n){if(n.code==="too_large")throw n}m("bad_parameter",`order must list cells from 0 to ${t.
grid.count-1}, such as 4,0,8.`)}function k2(e,t){if(w(t))return;let n=c1(t);if(n===e.name)return;m(n?"no_table":"bad_par\
ameter",`This engine has only ${e.name}. Ask the service for others.`)}function g1(e,t,n,o=""){if(w(n))return null;let r=typeof n==
"string"?U(n).toLowerCase():null,s=e.find(i=>i.toLowerCase()===r);return s||m("bad_parameter",`${t} must be one of ${e.join(
", ")}${o}.`),s}var B1=3;function N2(e,{start:t,moves:n,base:o}){let r=e.ending(p1(e,t,n,o)),s=t,i=n.map(c=>{let a=s,{action:f}=Q(e,a,c,
o);return s=e.play(a,f),X1(e,a,f)});return r?{moves:i,status:r.winner?"won":"drawn",winner:r.winner}:{moves:i,status:"pl\
aying",winner:null}}function X1(e,t,n){let o=k(e,t),r=O(o,u=>u.score),s=r[0].score,{score:i}=o.find(u=>u.action===n),c=u=>I(
u)!==I(s),a=xe(e.grid,T(r)),f=i===s?"best":"safe",{explanation:l}=s1(e,t,n,i<0);return c(i)?(f="mistake",l=`${ye(e,t,n,s,
i)}; play ${a} instead.`):s<0?l=`The game was already lost${f==="best"?"":`, though ${a} holds out longer`}. ${l}`:f==="\
safe"&&(l=`${l.slice(0,-1)}, but ${a} wins sooner.`),{player:t.turn,index:b(e.grid,n),grade:f,best_moves:T(r),explanation:l,
outcome_before:I(s),outcome_after:I(i),chance:o.some(u=>c(u.score)),kind:f==="mistake"?be(e,t,e.play(t,n)):null,...e.moveKeys(
t,n)}}function be(e,t,n){return e.scoreOf(t)===v-1?"missed_win":e.scoreOf(n)===v-1?"missed_block":T2(e,t)?"missed_fork":
T2(e,n)?"allowed_fork":"other"}function T2(e,t){return!e.lineWins||e.scoreOf(t)!==v-B1?!1:O(k(e,t),o=>o.score).some(({action:o})=>e.
threats(E(e.play(t,o))).size>1)}function ye(e,t,n,o,r){if(e.ending(e.play(t,n))?.winner)return"Makes a line and loses";let s=Oe(
e,t,n,o,r);return o>0&&r<0?`${s}, and loses`:s}function Oe(e,t,n,o,r){let s=e.play(t,n),i=s.turn;if(!e.lineWins)return o>
0?"Misses a forced win":`Lets ${i} force a win`;let c=A2(e,t);if(c)return`Misses the win on the ${c.line.name}`;let a=A2(
e,s);if(a)return`${a.cell===e.source(t,n)?"Opens":"Fails to block"} ${i}'s ${a.line.name}`;let f=o>0?L(o):L(r)-1,l=`${(f+
1)/2} moves`;if(!e.fillsBoard)return o>0?`Misses a win in ${l}`:`Lets ${i} force a win in ${l}`;if(o>0)return f===B1?"Mi\
sses a fork that wins":`Misses a fork and a win in ${l}`;if(f>B1)return`Lets ${i} force a fork and win in ${l}`;let u=T(
O(k(e,s),d=>d.score));return`Lets ${i} fork at ${z(u)}`}function A2(e,t){let n=e.threats(t),o=Math.min(...n.keys());return n.
size>0?{cell:o,line:n.get(o)}:null}function xe(e,t){return H(e,t[0])===null?z(t):S1(t.map(n=>`${H(e,n)+1}-${b(e,n)+1}`))}function R2(e,t){let n=V1(e,t);n.scoreOf=z1(n.grid,t.table);function o(c,a){let f=j1(n,c,a),{played:l}=f,u=J1(n,f);return l?
{...u,played:X1(n,l.before,l.action)}:u}function r(c,a){let f=j1(n,c,a);return n.ending(f.position)?null:r1(n,f)}function s(c,a){
return N2(n,S2(n,c,a))}function i(c,a,f){let l=c.game||n.name,u=Z1(l),d={rows:a??u.rows,cols:f??u.cols},h={grid:{...d,count:d.
rows*d.cols},hasSlides:Q1(c1(l))},{moves:$,base:g}=b1(c,h);return $.map(P=>{let{index:y1,action:P2}=h1(P,g,h);return{index:y1,
action:P2,player:P.player}})}return{analyze:o,bestMove:r,readMoves:i,review:s,rule:n.rule}}var Z=3,D1=", or send the game so far in place of the board: moves=4,0,8",L2={...q1,sideToMove(e,t,n){let o=[p(e.X),p(e.
O)];return Math.max(...o)>Z&&M("too_many_marks",`${V(e)}, but each side has only ${Z} marks.`),Math.min(...o)<Z?n1(this,
e,t,n):y[x1(this.grid,e)]??n??m("bad_parameter",`With six marks on the board, the counts cannot tell who moves. Pass tur\
n=X or turn=O${D1}`)},drawPlies:()=>0,moveKeys(e,t){return{action:t,source:this.source(e,t)}}};var I2={...L2,source({mover:e,order:t}){return p(e)===Z?t.find(n=>x(e,n)):null},ordered(e,t){let n=e1(e.mover|e.last);!t&&
p(e.last)>1&&m("bad_parameter",`The board does not show which marks are oldest. List the marked cells, oldest first, as \
in order=${n}${D1}`);let o=t??n;if(String([...o].sort())!==String(n)){let c=B(this.grid,e);m("bad_parameter",`order must\
 list each marked cell of ${c} once, counted from 0.`)}let r=c=>o.filter(a=>x(c,a)),s=[r(e.last),r(e.mover)],i=o.map((c,a)=>s[a%
2].pop());return{...e,order:i.reverse()}}};var C2={name:"3x3-vanishing",rule:"3 in a row wins. When you place a fourth mark, your oldest vanishes, and only then do\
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
3,117,5,1,24,5,1,32,2,1,7,2,1,119,3,3,24,3,3,64,3,2,25,3,2,226,2,18,2,275,2,3,15,2,3]]]}};var{analyze:we,bestMove:$e,readMoves:Se,review:Me,rule:Ee}=R2(I2,C2);
