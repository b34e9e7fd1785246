// tictactable: perfect 3x3-sliding play, looked up in a table. It answers as GET /move does.
// Built from service/js/games/3x3-sliding.js by `make js`.
var Oe=Object.defineProperty;var Pt=Object.getOwnPropertyDescriptor;var jt=Object.getOwnPropertyNames;var Bt=Object.prototype.hasOwnProperty;var Xt=(e,t)=>{for(var n in t)Oe(e,n,{get:t[n],enumerable:!0})},Dt=(e,t,n,o)=>{if(t&&typeof t=="object"||typeof t=="func\
tion")for(let r of jt(t))!Bt.call(e,r)&&r!==n&&Oe(e,r,{get:()=>t[r],enumerable:!(o=Pt(t,r))||o.enumerable});return e};var Ft=e=>Dt(Oe({},"__esModule",{value:!0}),e);var ko={};Xt(ko,{TictactableError:()=>W,analyze:()=>So,bestMove:()=>Mo,readMoves:()=>Eo,review:()=>vo,rule:()=>To});module.
exports=Ft(ko);var G="abcdefgh",B=(e,t)=>e|1<<t,_=(e,t)=>(e&1<<t)!==0;function H(e){let t=[];return n=>t[n]??=e(n)}var De=e=>Array.from(
{length:e},(t,n)=>n),Fe=H(e=>{let t=[];for(let n=0;e>>n!==0;n++)_(e,n)&&t.push(n);return t});function p(e){let t=0;for(let n=e;n!==
0;n&=n-1)t++;return t}function Ge({rows:e,cols:t,lines:n,symmetries:o,places:r}){let s=e*t;return{rows:e,cols:t,count:s,
lines:n,symmetries:o,places:r,cells:De(s),everyCell:2**s-1,linesThrough:De(s).map(i=>n.filter(c=>_(c.cells,i))),linesOf:H(
i=>n.filter(c=>(c.cells&i)===c.cells))}}var He=({count:e},t,n)=>e*(t+1)+n,h=({count:e},t)=>t%e,N=({count:e},t)=>t<e?null:
Math.floor(t/e)-1;function We({symmetries:e},t){return e.reduce((o,r)=>{let s=o.findIndex((i,c)=>t[i]!==t[r[c]]);return s<
0||t[o[s]]<t[r[s]]?o:r}).map(o=>t[o]).join("")}var S={dial:[[0,"random"],[20,"easy"],[40,"medium"],[60,"hard"],[100,"perfect"]],empties:["","#","*","-",".","?","_","b",
"blank","e","empty","n","~","\xB7","\u2022","\u2219","\u22C5","\u25A0","\u25A1","\u25A2","\u25AA","\u25AB","\u25FB","\u25FC",
"\u25FD","\u25FE","\u2610","\u2796","\u2B1B","\u2B1C","\u{1F532}","\u{1F533}"],synonyms:[["\u0445","x"],["\u03C7","x"],[
"\xD7","x"],["\u2715","x"],["\u2716","x"],["\u2717","x"],["\u2718","x"],["\u274C","x"],["\u274E","x"],["\u2573","x"],["\u2613",
"x"],["\u2A2F","x"],["\u2A09","x"],["\u{1F1FD}","x"],["\u{1F5D9}","x"],["\u043E","o"],["\u03BF","o"],["\u0585","o"],["\u25CB",
"o"],["\u25EF","o"],["\u2B55","o"],["\u3007","o"],["\u2B58","o"],["\u{1F17E}","o"],["\u{1F1F4}","o"],["null",""],["none",
""],["nil",""],["undefined",""],["nan",""],["na",""],["<na>",""]]};var W=class extends Error{static name="TictactableError";constructor(t,n,o){super(n),this.name="TictactableError",this.code=
t,Object.assign(this,o)}};function m(e,t,n){throw new W(e,t,n)}var Z={problem:"no_move",index:null};var y={X:"O",O:"X"},M=(e,t)=>m("impossible_board",t,{problem:e}),K=({X:e,O:t})=>`X has ${p(e)} mark${p(e)===1?"":"s"} an\
d O has ${p(t)}`;function xe(e,t){let n=["X","O"].filter(o=>e.linesOf(t[o]).length>0);return n.length>1&&M("both_have_li\
nes","X and O both have a line, but the first line ends the game."),n[0]}function ee({grid:e,lineWins:t},n,o,r){let s=p(
n.X)-p(n.O);Math.abs(s)>1&&M("uneven_marks",`${K(n)}, but the players take turns.`);let i=xe(e,n),c=o??y[i]??r??"X";s>0&&
(c="X"),s<0&&(c="O");let a=s===0?c:y[c],f=!i&&p(n.X|n.O)<e.count;if(o&&o!==c&&M("wrong_first",`${K(n)}, so ${c} started,\
 not ${o}.`),i===a){let l=t?"had won":"had made a line";M("moved_after_end",`${y[a]} moved after ${a} ${l}.`)}return r&&
r!==a&&f&&M("wrong_turn",`${K(n)}, and ${c} started, so ${a} is to move, not ${r}.`),c==="O"&&!o&&!r&&M("first_needed","\
O must have started. If so, pass first=O."),a}function Ke(e,t){return{...e,...t,grid:Ge(t.grid)}}var ze={position(e,t,n,o){let r=this.sideToMove(e,t,n),s=e[y[r]];return this.
grid.linesOf(s).reduce((i,c)=>i&c.cells,this.grid.everyCell)===0&&M("separate_lines",`${y[r]} has lines with no cell in \
common.`),this.ordered({turn:r,mover:e[r],last:s,order:void 0},o)},sideToMove(e,t,n){return ee(this,e,t,n)},ordered(e,t){
return t&&m("bad_parameter","This game has no order. Leave it out."),e},moves(e){return te(this.grid,e)},source:()=>null,
moveKeys:()=>null,play(e,t){let n=this.source(e,t),o=n===null?e.mover:e.mover-B(0,n),r=h(this.grid,t),s=e.order&&[...e.order.
filter(i=>i!==n),r];return{turn:y[e.turn],mover:e.last,last:B(o,r),order:s}},ending(e){let t=this.grid.linesOf(e.last);return t.
length>0?{winner:this.lineWins?y[e.turn]:e.turn,line:this.grid.cells.filter(n=>t.some(o=>_(o.cells,n)))}:te(this.grid,e).
length>0?null:{winner:null,line:[]}},threats(e){let t=new Map;for(let n of this.moves(e)){let[o]=this.grid.linesOf(this.
play(e,n).last);o&&t.set(h(this.grid,n),o)}return t},forks(e){let t=this.moves(e).filter(n=>{let o=this.play(e,n);return!this.
ending(o)&&this.threats(E(o)).size>1});return this.grid.cells.filter(n=>t.some(o=>h(this.grid,o)===n))},liking(e){let{grid:t}=this,
n=this.threats(E(e));return({action:o})=>{let r=h(t,o),s=t.linesThrough[r].length;return n.has(r)?t.lines.length+s:s}}};
function E({turn:e,mover:t,last:n,order:o}){return{turn:y[e],mover:n,last:t,order:o}}function te(e,{mover:t,last:n}){return Fe(
e.everyCell-t-n)}function ne(e,{turn:t,mover:n,last:o}){let r=s=>_(n,s)?t:_(o,s)?y[t]:".";return e.cells.map(r).join("")}var v=31,_e=2-v,Ht=v-1,Wt=v-3,we=e=>Math.sign(e)-e;function Ve(e,t){let n=Kt(t.gapsByScore),o=zt(e),r=s=>n.get(o(s))??0;
return t.omitsPlainScores?Vt(e,r):r}function Kt(e){let t=new Map;for(let[n,o]of e){let r=0;for(let s of o)r+=s,t.set(r,n)}
return t}function zt({count:e,symmetries:t}){let n=H(r=>{if(r===0)return t.map(()=>0);let s=31-Math.clz32(r);return n(r-
(1<<s)).map((i,c)=>i+3**t[c][s])}),o=(r,s)=>r.reduce((i,c)=>i*(e+1)+s[c]+1,0);return({mover:r,last:s,order:i})=>{let[c,a]=[
n(r),n(s)],f=1/0;for(let l=0;l<t.length;l++){let u=i?o(i,t[l]):c[l]+2*a[l];f=Math.min(f,u)}return f}}function Vt(e,t){let n=H(
o=>qt(e,o));return function o(r){let{mover:s,last:i}=r,[c,a]=[n(s),n(i)];if(a.hasLine)return-v;if(c.threats&~i)return Ht;
let f=a.threats&~s;if(p(f)>1)return _e;if(f)return we(o({mover:i,last:s|f}));let l=0;for(let u of c.pairs)if(!(u&i)){if(u&
l)return Wt;l|=u}return t(r)}}function qt(e,t){let n={hasLine:!1,threats:0,pairs:[]};for(let o of e.lines){let r=o.cells&
~t,s=p(r);s===0&&(n.hasLine=!0),s===1&&(n.threats|=r),s===2&&!n.pairs.includes(r)&&n.pairs.push(r)}return n}function oe(e,t){let n=O(T(e,t),r=>r.score);if(n.length===1)return n[0].action;let o=O(n,e.liking(t));return O(o,r=>z(e,
t,r.action))[0].action}function T(e,t){return e.moves(t).map(n=>({action:n,score:we(e.scoreOf(e.play(t,n)))}))}function z(e,t,n){
let o=e.play(t,n);if(e.ending(o))return 0;let r=Math.sign(e.scoreOf(o));return T(e,o).filter(({score:s})=>_e<s&&Math.sign(
s)<r).length}var I=e=>v-Math.abs(e);function C(e){return e===0?"draw":e>0?"win":"loss"}function O(e,t){if(e.length===1)return e;
let n=e.map(t),o=Math.max(...n);return e.filter((r,s)=>n[s]===o)}var k=e=>e.map(t=>t.action);var Ut={perfect:1/0,ruthless:1/0,hard:4,medium:2,easy:1,random:0},$e=2**32,Yt=4,Jt=[0,2,6,8];function re(e,{position:t,level:n,
seed:o}){if(n==="perfect"&&o===null)return oe(e,t);let r=[o%$e,Math.floor(o/$e),t.mover,t.last],s=o===null?Math.floor(Math.
random()*$e):qe(r),i=Zt(e,t,typeof n=="number"?Qt(n,s):n);return i[s%i.length]}function Qt(e,t){let n=S.dial.findIndex(([
c],a)=>a>0&&e<=c),[[o,r],[s,i]]=S.dial.slice(n-1);return qe([t])%(s-o)<e-o?i:r}function Zt(e,t,n){if(n==="danbot")return en(
e,t);let o=({score:c})=>I(c)<=Ut[n]?c:0,r=O(T(e,t),o);if(n!=="ruthless")return k(r);let s=O(r,c=>z(e,t,c.action)),[i]=O(
s,e.liking(t));return[i.action]}function en(e,t){let n=e.moves(t),o=[...e.threats(t).keys()],r=[...e.threats(E(t)).keys()];
for(let s of[o,r,[Yt],Jt]){let i=n.filter(c=>s.includes(c));if(i.length>0)return i}return n}function qe(e){let t=0;for(let n of e)
t=t+n+2654435769>>>0,t=Math.imul(t^t>>>16,2246822507),t=Math.imul(t^t>>>13,3266489909),t=(t^t>>>16)>>>0;return t}var X=(e,t)=>({reason:e,explanation:t});function se(e,t,n,o){let r=h(e.grid,n),s=e.play(t,n),[i]=e.grid.linesOf(s.last),
{reason:c,place:a}=tn(e.grid,t,r),f=`Takes ${a}square ${r+1}`;if(!e.lineWins)return X(c,i?`${f}, which makes a line and \
loses.`:`${f}.`);if(i)return X("win",`Completes the ${i.name}.`);let l=y[t.turn],u=e.threats(E(t)).get(r);if(u)return X(
"block",`Blocks ${l}'s ${u.name}.`);let d=[...e.threats(E(s)).keys()].sort(($,b)=>$-b);if(d.length>1)return X("fork",`Fo\
rks, threatening to win at ${V(d)}.`);let g=e.forks(E(t));return!o&&g.length>0?X("block_fork",`Guards against ${l}'s for\
k at ${V(g)}.`):X(c,`${f}.`)}function tn({places:e,count:t},n,o){let s=e[o]==="corner"&&_(n.last,t-1-o)?"opposite_corner":
e[o],i={center:t%2?"the centre, ":"a middle cell, ",opposite_corner:"the opposite corner, ",corner:"a corner, ",edge:"an\
 edge, "};return{reason:s,place:i[s]??""}}function V(e){return`square ${Se(e.map(t=>t+1))}`}function Se(e){return e.length>
1?`${e.slice(0,-1).join(", ")} or ${e.at(-1)}`:`${e[0]}`}function Ye(e,t){let{position:n}=t,{board:o,turn:r,status:s,winner:i,line:c}=Ue(e,n),a={game:e.name,board:o,canonical:We(
e.grid,o),turn:r,status:s,winner:i,line:c,outcome:null,plies:0,move:null,after:null,best_moves:[],safe_moves:[],moves:[],
continuation:[]};if(n.order&&(a.order=n.order),s!=="playing")return a;let f=T(e,n);a.continuation=sn(e,n);let l=nn(f,a.continuation[0]);
a.moves=l.map(g=>on(e,n,g)),a.outcome=a.moves[0].outcome,a.plies=a.moves[0].plies,a.best_moves=k(O(f,g=>g.score)),a.safe_moves=
k(O(f,g=>Math.sign(g.score)));let u=re(e,t),d=e.play(n,u);return a.move=rn(e,n,u,a.moves[k(l).indexOf(u)]),a.after=Ue(e,
d),d.order&&(a.after.order=d.order),a}function Ue(e,t){let n=ne(e.grid,t),o=e.ending(t);if(!o)return{board:n,turn:t.turn,
status:"playing",winner:null,line:[]};let{winner:r,line:s}=o;return{board:n,turn:null,status:r?"won":"drawn",winner:r,line:s}}
function nn(e,t){let n=e.find(r=>r.action===t),o=e.filter(r=>r!==n);return[n,...o.sort((r,s)=>s.score-r.score)]}function on(e,t,{
action:n,score:o}){let r=C(o),s=r==="draw"?e.drawPlies(t):I(o),i={index:h(e.grid,n),outcome:r,plies:s,traps:z(e,t,n)};return Object.
assign(i,e.moveKeys(t,n))}function rn(e,t,n,{index:o,outcome:r,plies:s,traps:i}){let{reason:c,explanation:a}=se(e,t,n,r===
"loss"),[f,l]=[Math.floor(o/e.grid.cols),o%e.grid.cols],u={index:o,square:o+1,row:f,col:l,outcome:r,plies:s,traps:i,reason:c,
explanation:a};return Object.assign(u,e.moveKeys(t,n))}function sn(e,t){let n=[],o=new Set,r=({turn:i,mover:c,last:a,order:f})=>`${i}\
 ${c} ${a} ${f}`,s=t;for(;!e.ending(s)&&!o.has(r(s));){o.add(r(s));let i=oe(e,s);n.push(i),s=e.play(s,i)}return n}var Me={"3x3":!1,"3x3-misere":!1,"3x3-vanishing":!1,"3x3-sliding":!0,"3x3-flying":!0,"4x4":!1,"4x4-k3":!1};var an=/[\x1c-\x1f\x85\ufeff]/g,ie=e=>e.replace(an," "),q=e=>ie(e).trim();var fn=/^(\d{1,9})x(\d{1,9})(?:-?k(\d{1,9}))?(-?mis[e\xe8]re)?$/,ln=3,un=25,mn=20,dn=e=>Object.hasOwn(Me,e),Je=e=>Me[e]??
!1;function ce(e){let t=q(String(e)).toLowerCase().replace(/[_ ]/g,"-").replace("\xD7","x"),n=fn.exec(t);if(!n)return dn(
t)?t:null;let[o,r]=[Number(n[1]),Number(n[2])],s=Math.min(o,r),i=Number(n[3]??s),c=!!n[4];return!(Math.min(o,r,i)>=ln&&i<=
Math.max(o,r))||o*r>(c?mn:un)?null:`${o}x${r}${i===s?"":`-k${i}`}${c?"-misere":""}`}function Qe(e){let[,t,n]=/^\s*(\d)[x\xd7](\d)(?!\d)/i.
exec(e)??[null,3,3];return{rows:Number(t),cols:Number(n)}}var pn=/([([{])|([)\]}])|"[^"]*"|'[^']*'|`[^`]*`/g;var hn=/\p{Cs}/gu;function Ee(e){let t=e,n=!1,o,r;for(let i=0;i<=4&&([o,r]=gn(t),o.trim()==="\uDC00");i++)n="([{".includes(
r[0][0]),t=r[0].slice(1,-1);let s=i=>r[i.charCodeAt(0)-56320];return{text:o,restore:i=>i.replace(hn,s),inBrackets:n}}var Ze=e=>/^\p{Cs}+$/u.
test(e);function gn(e){let t=[],n="",o=0,r=0,s=0;for(let i of e.matchAll(pn)){let[c,a,f]=i;if(o===0&&(r=i.index),a&&o++,
f&&o--,o<0)break;o===0&&(n+=e.slice(s,r)+String.fromCharCode(56320+t.length),s=i.index+c.length,t.push(e.slice(r,s)))}return[
n+e.slice(s),t]}var bn=new Map(S.synonyms),yn=32,On=[[/[\u2500\u2501\u2550\u254c\u254d\u2504\u2505\u2508\u2509\u2010\u2012\u2013\u2014\u2015\u2212]/g,
"-"],[/[\u2502\u2503\u2551\u254e\u254f\u2506\u2507\u250a\u250b\u00a6]/g,"|"],[/[\u2500-\u2570]/g,"+"],[/[\u2018\u2019]/g,
"'"],[/[\u201c\u201d\u201e\u00ab\u00bb]/g,'"'],[/[\x85\u2028\u2029]/g,`
`],[/\p{Cs}/gu,"\uFFFD"],[/[\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff\u20e3]/g,""],[/\u{1f51f}/gu,"10"],[/(?!\d)\p{Nd}/gu,Sn],
[/\r\n?|(\\r)?\\n/g,`
`]],xn=/\x1b\[[\d;]*m|,\s*dtype=[\p{L}\p{N}_.'<>|]+|(^|[^\p{L}\p{N}_])(np\.|numpy\.|torch\.)?(array|matrix|tensor|str_|u?int\d+|float\d+)(?=\()/gu,
_n=/^b(?='[^']*'$)/,wn=/^(\[.*\]|\(.*\)|\{.*\}|".*"|'.*'|`.*`)$/s,$n=/^[-+]?\d{1,2}(\.\d*|,0+)?(e[-+]?\d\d?)?$/,x=e=>Array.
isArray(e)||ArrayBuffer.isView(e),R=e=>e.trim()==="",ae=e=>[...e].length,fe=e=>e.match(/\S+/g)??[];function Sn(e){let t=0;
for(;/\p{Nd}/u.test(String.fromCodePoint(e.codePointAt(0)-t-1));)t++;return t%10}function A(e){let t=e.normalize("NFKC");
for(let[n,o]of On)t=t.replace(n,o);return t=ie(t).toLowerCase(),/[(\x1b]/.test(t)?t.replace(xn,"$1"):t}function L(e){let t=ve(
ve(A(e).trim().replace(_n,"")).trim()).trim(),n=$n.test(t)&&Number(t.replace(",","."));return Number.isInteger(n)?String(
BigInt(n)):bn.get(t)??t}var ve=e=>wn.test(e)?e.slice(1,-1):e;function Te(e){let t=x(e)&&e.length===1?e[0]:e;return Object(
t)===t?null:String(t)}function et(e){let t=typeof e=="string"?Mn(ve(ie(e))):e,n=x(t)&&t.length===3?Array.from(t,Te):[],o=a=>a!==
null&&ae(a)<=yn,r=n.filter(o).map(L),[s,i,c]=r;if(new Set(r).size===3&&s&&i)return{x:s,o:i,empty:c};m("bad_parameter","m\
arks must be three different symbols, for X, O and empty, such as 1,2,0.")}function Mn(e){return e.includes(",")?e.split(
","):ae(e)===3?[...e]:fe(e)}var En=["01234567","12345678",G],vn=6,tt=(e,t)=>e.trim().length>t&&/^[-=_~*#+|: ]+$/.test(e)&&/[-=_~*#]{2}|\+/.test(e),Tn=(e,t)=>tt(
e,t)||R(e)&&e.length!==t;function*nt(e,t){if(t.length<=e.rows)return yield t;let n=new Set(t.filter(s=>Tn(s,e.cols))),o=(...s)=>t.
filter(i=>s.includes(i)||!n.has(i)),r=o();if(yield r,r.length<e.rows&&n.size<=vn)for(let s of n)for(let i of n)yield o(s,
i);yield kn(e,t),yield An(e,r)}function kn(e,t){let n=[[]];for(let r of t)tt(r,e.cols)?n.push([]):n[n.length-1].push(r);
let o=[];for(let r of n.filter(s=>s.length>0)){let s=r.filter(i=>/[^ |]/.test(i));if(s.length>1)return[];o.push(s[0]??r.
pop())}return o}function An(e,[t="",...n]){let o=n.map(i=>i.trimStart()),r=(i,c)=>En.some(a=>a.slice(0,c)===i),s=o.map(i=>i[0]).
join("");return!r(t.replace(/[\s|]/g,""),e.cols)||!r(s,e.rows)?[]:o.map(i=>i.replace(/^.[ :]?/,""))}var Nn=`,;|	/:\\
`,Rn=["/","||","|",`;
`,";",`,
`,",","	","\\",":"];function*ot(e,t,n){let o=ke(A(t),`
`),{text:r,restore:s,inBrackets:i}=Ee(o),c=r.split(`
`).length;(i||c===1||c>=e.count)&&(yield*le(e,[o],n));for(let a of Ln(e,r))a.length===e.rows&&(yield*le(e,a.map(s),n))}function*Ln(e,t){
t.includes(`
`)&&(yield*nt(e,ke(t,`
`).split(`
`)));for(let n of Rn)yield*Object.values(rt(t,n));yield fe(t),Ze(t)&&(yield[...t])}function*le(e,t,n){let o=t.map(Ee),r=o.
map(({text:s})=>In(s,n));for(let s of Object.keys(r[0]))r.every(i=>i[s]?.length===e.count/t.length)&&(yield o.flatMap(({
restore:i},c)=>r[c][s].map(i).map(L)))}function In(e,t){let n={};for(let i of Nn)Object.assign(n,rt(e,i));let r=n["| aro\
und"]?.length===1?n["| around"][0]:e;e===`|${r}|`&&r.length>1&&r.includes(" ")&&delete n["|"],n.underlined=n["|"]?.map(i=>ke(
i,"_"));let s=fe(r);if(s.length>1&&(n.spaces=s),s.length===1&&(n.trimmed=[...s[0]],n.words=Cn(s[0],t)),!/[\t\n]/.test(r)){
n.characters=[...r];let i=n.characters.filter((a,f)=>f%2===0),c=n.characters.filter((a,f)=>f%2===1);c.every(R)&&(n.evens=
i),i.every(R)&&(n.odds=c)}return n}function Cn(e,t){let n=[],o=e;for(;o;){let[r]=o,s=t.find(i=>o.startsWith(i))||r;n.push(
s),o=o.slice(s.length)}return n}function rt(e,t){if(!e.includes(t))return{};let n=e.split(t),o={[t]:n},[r,...s]=n,i=[...n],
c=i.pop();return R(c)&&!i.includes(c)&&(o[`${t} after`]=i),t==="|"&&R(r)&&(s.includes(r)||(o["| before"]=s),R(c)&&(o["| \
around"]=n.slice(1,-1))),o}function ke(e,t){let n=0,o=e.length;for(;e[n]===t;)n++;for(;e[o-1]===t;)o--;return e.slice(n,
o)}var st=2e3,jn=[...S.empties,"0"],Bn=/^[XO.]*$/,Xn="A cell is a list or an object. Send one symbol.",Dn="Pass marks, its \
symbols for X, O and empty, such as 1,2,0 or 2,1,0 or 1,-1,0.",D=e=>m("bad_board",e);function Ne({rows:e,cols:t,count:n}){
let o="XX..O".padEnd(n,".");D(`A board is ${n} cells or ${e} rows of ${t}, empty ones too: text such as ${o}, or a list.`)}
function it(e,t,n){let o=typeof t=="string"&&t.length===e.count&&Bn.test(t);if(!n&&o)return Re(t);let r=[...Hn(e,t,n)];r.
length===0&&Ne(e);let s=[...new Set(r.flatMap(c=>Fn(c,n)))];if(s.length===0){let c=[...new Set(r[0])].map(a=>JSON.stringify(
a.slice(0,30)));D(`The board has ${c.join(", ")}. ${Dn}`)}let i=s.filter(c=>Ae(c)<=1);return i.length>1&&D(`The board ca\
n be read as ${i.join(" or ")}. Send one.`),Re(s.sort((c,a)=>Ae(c)-Ae(a))[0])}function Re(e){let t={X:0,O:0};for(let n=0;n<
e.length;n++)e[n]==="X"&&(t.X=B(t.X,n)),e[n]==="O"&&(t.O=B(t.O,n));return t}function Ae(e){let{X:t,O:n}=Re(e);return Math.
abs(p(t)-p(n))}function Fn(e,t){let n=[t??{x:"x",o:"o"}];!t&&!e.includes("o")&&n.push({x:"x",o:"0"});let o=t?[t.empty]:jn;
return n.flatMap(({x:r,o:s})=>{let i=a=>e.every((f,l)=>[r,s,a(l)].includes(f));return o.some(a=>i(()=>a))||Gn(e,r,s).some(
a=>i(f=>String(a+f)))?e.map(a=>".XO"[1+[r,s].indexOf(a)]).join(""):[]})}function Gn(e,t,n){return t==="x"&&n==="0"&&!e.every(
o=>/^[012]$/.test(o))?[1]:[t,n].some(o=>/^\d+$/.test(o))?[]:[0,1]}function Hn(e,t,n){let o=["-1",...Object.values(n??{})].
sort((i,c)=>c.length-i.length),r=t;for(let i=0;i<4&&x(r)&&r.length===1;i++)r=r[0];if(typeof r=="string"||Number.isSafeInteger(
r))return ot(e,ue([r])[0],o);if(Number.isInteger(r)&&D("So long a number may have been rounded. Send the board as text."),
x(r)||Ne(e),r.length===e.count)return[ue(r).map(L)];r.length!==e.rows&&Ne(e);let s=[...r];return s.every(i=>x(i)&&i.length===
e.cols)?[ue(s.flatMap(i=>[...i])).map(L)]:le(e,ue(s).map(A),o)}function ue(e){let t=0;return Array.from(e,n=>{let o=Te(n)??
D(Xn);return t+=typeof n=="string"||x(n)?ae(o):1,t>st&&D(`Send at most ${st} characters.`),o})}var Wn=/^(?:game|match|episode) ?#?\d{1,9} ?:|\b(?:move|turn|ply|step) ?#?\d{1,4} ?[:.)]|\bplayer (?=[xo]\b)/g,Kn=/\b([xo]) +(?:plays|played|moves|moved|takes|took|marks|places)(?: (?:at|to|on|in))?\b/g,
zn=/(?<![\w.])(\d{1,4})\.(?!\d)/,Le=/(?<![\d.,([-])(\d), ?(\d)(?![\d.)\]-]|,\d)/g;function ct(e,{grid:{rows:t,cols:n},hasSlides:o}){
let r=Vn(ft(e));return t*n<=9&&!o&&/^0*[1-9]\d+$/.test(r)?[...r].join(" "):Un(r,Math.max(t,n))?r.replace(Le,"($1,$2)"):r}
function at(e){return ft(e).replace(/^\d{1,4}\.\s+/,"")}function ft(e){return e.replace(Wn,"").replace(Kn,"$1").trim()}function Vn(e){
let[t,...n]=e.split(zn),o=n.filter((i,c)=>c%2===0),r=n.filter((i,c)=>c%2===1).map(qn),s=o.every((i,c)=>Number(i)===c+1);
return o.length>0&&s&&r.every(Boolean)&&!t?r.join(" "):e}function qn(e){return/[^ \t\n,;](?:.*[^ \t\n,;])?/s.exec(e)?.[0]??
""}function Un(e,t){let n=[...e.matchAll(Le)].flatMap(([,s,i])=>[s,i]),o=n.slice(0,6);return n.length>2&&new Set(o).size<
o.length&&Math.max(...o)<=t&&!/\d/.test(e.replace(Le,""))}var lt=2e3,ut=2e5,Ce=200,Yn=["player","mark","side","turn"],Jn=["index","cell","square","action","move","position","to"],
me="Write a cell such as 4, (1,1) or b2.",Ie=/[-+]?\d{1,9}(?:\.\d{0,20})?/.source,mt=`[a-np-wyz]\\d{1,2}|${Ie}`,Qn=`[([]\
\\s*(${Ie})(?:\\s*,\\s*|\\s+)(${Ie})\\s*[)\\]]`,pt=new RegExp(`^(?:([xo])\\s*(?:[:=]\\s*)?)?(?:${Qn}|(${mt})(?:-(${mt}))\
?)`),Zn=/^(?:\s*(?:->|[,;>\u2192])\s*(?=\S)|\s+-\s+|\s+|(?=[xo([])|$)/,eo=/^[([]\s*[([][^,;\s]+(?:\s*,\s*|\s+)[^,;\s]+\s*[)\]]\s*[)\]]$/,
to=/^[()[\]]*(?![()[\]])([^()[\]]*)[()[\]]*$/,F=e=>typeof e=="object"&&e!==null&&!x(e),ht=e=>e==="x"||e==="o"?e.toUpperCase():
null;function Y(e,t){let n=[];for(let o of typeof e=="string"?no(e,t):gt(e))n.push(o),n.length>lt&&m("too_large",`Over ${lt}\
 moves came. Send fewer.`);return n}function*gt(e){let t=F(e)||Number.isInteger(e)?[e]:e;x(t)||m("bad_parameter","Moves \
come as a list such as [4, 1, 0].");for(let[n,o]of t.entries())yield U(o)??m("bad_move",`Move ${n+1} is not one move. ${me}`,
Z)}function*no(e,t){e.length>ut&&m("too_large",`Over ${ut} characters came. Send fewer.`);let n=A(e).trim();if(/^[([{].*["']/s.
test(n))return yield*gt(oo(n));let o=ct(ro(n),t);for(;o;){let r=bt(o),s=r&&Zn.exec(o.slice(r.text.length));s||m("bad_par\
ameter",`'${o.slice(0,30)}' is not a move. ${me}`),yield r,o=o.slice(r.text.length+s[0].length)}}function oo(e){let t={"\
'":'"',"(":"[",")":"]",none:"null"};try{return JSON.parse(e.replace(/['()]|none/g,n=>t[n]))}catch{m("bad_parameter","Thi\
s is not a list of moves. Close each quote and bracket.")}}function ro(e){let t=to.exec(e);return t&&!eo.test(e)?t[1]:/^[([].*[)\]]$/s.
test(e)&&!pt.test(e)?e.slice(1,-1):e}function U(e){if(F(e))return so(e);let t=x(e)&&e.length===2?`(${e})`:String(e);if(t.
length>Ce)return null;let n=at(A(t)),o=bt(n);return o?.text===n?o:null}function so(e){let t=Object.entries(e).filter(([,
u])=>u!=null),n=Object.fromEntries(t.map(([u,d])=>[u.toLowerCase(),d])),o=n.col??n.column,r="row"in n&&o!==void 0,s=r?null:
Jn.find(u=>u in n),i=r?[n.row,o]:n[s],c=F(i)?null:U(i),a=s==="action"?void 0:n.source??n.from,f=a===void 0?c?.source:!F(
a)&&U(a);if(!c||a!==void 0&&!f)return null;let l=Yn.map(u=>ht(L(String(n[u])))).find(Boolean);return{...c,source:f,base:s===
"square"?1:c.base,player:l??c.player}}function bt(e){let t=pt.exec(e);if(!t)return null;let[n,o,r,s,i,c]=t,a={text:n,player:ht(
o)};if(r)return{...a,numbers:[r,s].map(Number)};if(!c)return{...a,...dt(i)};let[f,l]=[i,c].map(dt);return f.base!==l.base?
null:l.base?{...a,...l,source:f}:{...a,numbers:[i,c].map(Number),isHyphenated:!0}}function dt(e){if(!isNaN(e))return{numbers:[
Number(e)]};let t=e.charCodeAt(0)-97+1;return{numbers:[Number(e.slice(1)),t],base:1}}var io=4,co=/(?<![\w.+-])([-+]?\d+(?:\.\d+)?)(?:\s*,\s*|\s+)([-+]?\d+(?:\.\d+)?)$/;function Ot(e){let t=typeof e=="strin\
g"?ao(e):e;return x(t)&&t.length===1&&([t]=t),F(t)&&(t=Object.fromEntries(Object.entries(t).map(([n,o])=>[n,yt(o)]))),U(
yt(t))??m("bad_move",`That is not one move. ${me}`,Z)}function ao(e){if(!/^\s*[[{].*["']/s.test(e))return e;try{return JSON.
parse(e.includes('"')?e:e.replaceAll("'",'"'))}catch{return e}}function yt(e){if(typeof e!="string"||e.length>Ce)return e;
let t=A(e).trim();for(let n=0;n<io;n++)/^(\[.*\]|\(.*\))$/s.test(t)&&(t=t.slice(1,-1).trim());return t.replace(co,"($1,$\
2)")}function pe(e,t,n,o){let{position:r,fault:s,details:i}=xt(e,t,n,o);if(!s)return r;let c=n.length===1&&he(n[0],o,e).action!==
null,a=` Every move is legal if cells count from ${o?"0, as moves":"1, as squares"}.`;m("bad_move",c||xt(e,t,n,1-o).fault?
s:s+a,i)}function xt(e,t,n,o){let r=t;for(let[s,i]of n.entries()){let{action:c,fault:a,details:f}=J(e,r,i,o);if(a)return{
fault:`Move ${s+1}: ${a}`,details:{...f,moveNumber:s+1}};r=e.play(r,c)}return{position:r}}function J(e,t,n,o,r=!1){let{rows:s,
cols:i,count:c}=e.grid,{index:a,source:f,action:l}=he(n,o,e),u=(b,j)=>({fault:j,details:{problem:b,index:l===null?null:a}}),
d=b=>r?"":` ${b} ${ne(e.grid,t)}`,g=r?"That":`'${n.text}'`;if(e.ending(t))return u("game_over",`The game is over${d("at")}\
.`);if(n.player&&n.player!==t.turn)return u("out_of_turn",`${t.turn} is to move, not ${n.player}.`);if(l===null){let b=ye=>ye-
1+o,j=`${o} to ${b(c)}, (${o},${o}) to (${b(s)},${b(i)})`;return u("off_board",`${g} is not a cell. Give one from ${j} o\
r a1 to ${G[i-1]}${s}.`)}let $=f===void 0||f===e.source(t,l);return e.moves(t).includes(l)&&$?{action:l}:_(t.mover|t.last,
a)?u("not_allowed",`${fo(e,a,n,o)} is taken${d("on")}.`):u("not_allowed",`${g} is not legal${d("on")}. ${e.rule}`)}function fo({
grid:e,hasSlides:t},n,o,r){let s=o.base??r,[i,c]=[Math.floor(n/e.cols),n%e.cols];return o.numbers.length===1||t&&o.isHyphenated?
`${s?"Square":"Index"} ${n+s}`:o.base?`Cell ${G[c]}${i+1}`:`Row ${i+s}, column ${c+s}`}function he(e,t,{grid:n,hasSlides:o}){
let r=o&&!e.source?lo(e,t,n):e,s=de(r,t,n),i=r.source&&de(r.source,t,n);return s===null||i===null?{index:s,source:i,action:null}:
{index:s,source:i,action:o&&r.source?He(n,i,s):s}}function lo(e,t,n){let o=(c,a)=>({...e,source:{numbers:[c]},numbers:[a]});
if(e.isHyphenated)return o(...e.numbers);let[r]=e.numbers,s=N(n,r);return!t&&!e.base&&e.numbers.length===1&&Number.isInteger(
s)&&s<n.count&&s!==h(n,r)?o(s,h(n,r)):e}function de(e,t,{rows:n,cols:o}){let r=e.numbers.map(a=>a-(e.base??t)),s=(a,f)=>Number.
isInteger(a)&&a>=0&&a<f;if(r.length===1)return s(r[0],n*o)?r[0]:null;let[i,c]=r;return s(i,n)&&s(c,o)?i*o+c:null}var uo=["first","turn","marks","game","level","seed","order","moves","squares","play","play_square"],mo=["first","game",
"squares"],Pe=["X","O"],_t=S.dial.at(-1)[0],P=e=>e==null,w=e=>P(e)||e==="";function wt(e){let t=typeof e=="object"?"":q(
String(e));return/^\d{1,16}(\.0)?$/.test(t)?Number(t):NaN}function je(e,t,n){let o=n??{};Mt(e,o),Et(o,uo);let r=go(o.seed);
vt(e,o.game);let s=ge(Pe,"first",o.first),i=ge(Pe,"turn",o.turn),c=w(o.marks)?null:et(o.marks),a=ho(e,o.level),f=w(o.order)?
null:bo(o.order,e);[t,o.moves,o.squares,o.play,o.play_square].every(P)&&m("bad_board","board or moves is required.");let l=P(
t)?{X:0,O:0}:it(e.grid,t,c),{moves:u,base:d}=be(o,e),g=St(e,l,s,i,f,u[0]?.player),$=pe(e,g,u,d),b=po(e,$,o);return b===null?
{position:$,level:a,seed:r}:{position:e.play($,b),level:a,seed:r,played:{before:$,action:b}}}function $t(e,t,n){let o=n??
{};Mt(e,o),Et(o,mo),vt(e,o.game);let{squares:r}=o;P(t)&&(P(r)||typeof r=="boolean")&&m("bad_parameter","Pass the game's \
moves, such as [4, 1, 0].");let s=ge(Pe,"first",o.first),{moves:i,base:c}=be({moves:t,squares:r},e);return{start:St(e,{X:0,
O:0},s,null,null,i[0]?.player),moves:i,base:c}}function po(e,t,{play:n,play_square:o}){if(P(n)&&P(o))return null;!w(n)&&
!w(o)&&m("bad_parameter","Send either play, from 0, or play_square, from 1.");let r=w(o)?0:1,{action:s,fault:i,details:c}=J(
e,t,Ot(r?o:n),r,!0);return i?m("bad_move",i,c):s}function be({moves:e,squares:t},n){return typeof t=="boolean"?{moves:Y(
e??[],n),base:Number(t)}:w(t)?{moves:Y(e??[],n),base:0}:(w(e)||m("bad_parameter","Send either moves, from 0, or squares,\
 from 1."),{moves:Y(t,n),base:1})}function St(e,t,n,o,r,s){try{return e.position(t,n,n||o?o:s,r)}catch(i){if(i.code!=="i\
mpossible_board")throw i;return e.position(t,n,o,r)}}function Mt(e,t){if(typeof t=="object")return;let n=String(t).trim().
toLowerCase(),o=e.levels.find(s=>s===n),r=o?`{ level: "${o}" }`:`{ turn: "${n==="x"?"X":"O"}" }`;m("bad_parameter",`The \
second argument is an object of options. Pass one such as ${r}.`)}function Et(e,t){let n=o=>t.includes(o)||o.startsWith(
"_");Object.keys(e).every(n)||m("bad_parameter",`Options come as an object, and the valid names are ${t.join(", ")}.`)}function ho(e,t){
if(w(t))return"perfect";let n=wt(t);return n<=_t?n:ge(e.levels,"level",t,`, or a whole number from 0 to ${_t}`)}function go(e){
if(w(e))return null;let t=wt(e);return Number.isSafeInteger(t)||m("bad_parameter",`seed must be a whole number from 0 to\
 ${Number.MAX_SAFE_INTEGER}.`),t}function bo(e,t){try{let n=Y(e,t).map(o=>o.source?null:de(o,0,t.grid));if(!n.includes(null))
return n.length>0?n:null}catch(n){if(n.code==="too_large")throw n}m("bad_parameter",`order must list cells from 0 to ${t.
grid.count-1}, such as 4,0,8.`)}function vt(e,t){if(w(t))return;let n=ce(t);if(n===e.name)return;m(n?"no_table":"bad_par\
ameter",`This engine has only ${e.name}. Ask the service for others.`)}function ge(e,t,n,o=""){if(w(n))return null;let r=typeof n==
"string"?q(n).toLowerCase():null,s=e.find(i=>i.toLowerCase()===r);return s||m("bad_parameter",`${t} must be one of ${e.join(
", ")}${o}.`),s}var Be=3;function At(e,{start:t,moves:n,base:o}){let r=e.ending(pe(e,t,n,o)),s=t,i=n.map(c=>{let a=s,{action:f}=J(e,a,c,
o);return s=e.play(a,f),Xe(e,a,f)});return r?{moves:i,status:r.winner?"won":"drawn",winner:r.winner}:{moves:i,status:"pl\
aying",winner:null}}function Xe(e,t,n){let o=T(e,t),r=O(o,u=>u.score),s=r[0].score,{score:i}=o.find(u=>u.action===n),c=u=>C(
u)!==C(s),a=_o(e.grid,k(r)),f=i===s?"best":"safe",{explanation:l}=se(e,t,n,i<0);return c(i)?(f="mistake",l=`${Oo(e,t,n,s,
i)}; play ${a} instead.`):s<0?l=`The game was already lost${f==="best"?"":`, though ${a} holds out longer`}. ${l}`:f==="\
safe"&&(l=`${l.slice(0,-1)}, but ${a} wins sooner.`),{player:t.turn,index:h(e.grid,n),grade:f,best_moves:k(r),explanation:l,
outcome_before:C(s),outcome_after:C(i),chance:o.some(u=>c(u.score)),kind:f==="mistake"?yo(e,t,e.play(t,n)):null,...e.moveKeys(
t,n)}}function yo(e,t,n){return e.scoreOf(t)===v-1?"missed_win":e.scoreOf(n)===v-1?"missed_block":Tt(e,t)?"missed_fork":
Tt(e,n)?"allowed_fork":"other"}function Tt(e,t){return!e.lineWins||e.scoreOf(t)!==v-Be?!1:O(T(e,t),o=>o.score).some(({action:o})=>e.
threats(E(e.play(t,o))).size>1)}function Oo(e,t,n,o,r){if(e.ending(e.play(t,n))?.winner)return"Makes a line and loses";let s=xo(
e,t,n,o,r);return o>0&&r<0?`${s}, and loses`:s}function xo(e,t,n,o,r){let s=e.play(t,n),i=s.turn;if(!e.lineWins)return o>
0?"Misses a forced win":`Lets ${i} force a win`;let c=kt(e,t);if(c)return`Misses the win on the ${c.line.name}`;let a=kt(
e,s);if(a)return`${a.cell===e.source(t,n)?"Opens":"Fails to block"} ${i}'s ${a.line.name}`;let f=o>0?I(o):I(r)-1,l=`${(f+
1)/2} moves`;if(!e.fillsBoard)return o>0?`Misses a win in ${l}`:`Lets ${i} force a win in ${l}`;if(o>0)return f===Be?"Mi\
sses a fork that wins":`Misses a fork and a win in ${l}`;if(f>Be)return`Lets ${i} force a fork and win in ${l}`;let u=k(
O(T(e,s),d=>d.score));return`Lets ${i} fork at ${V(u)}`}function kt(e,t){let n=e.threats(t),o=Math.min(...n.keys());return n.
size>0?{cell:o,line:n.get(o)}:null}function _o(e,t){return N(e,t[0])===null?V(t):Se(t.map(n=>`${N(e,n)+1}-${h(e,n)+1}`))}function Nt(e,t){let n=Ke(e,t);n.scoreOf=Ve(n.grid,t.table);function o(c,a){let f=je(n,c,a),{played:l}=f,u=Ye(n,f);return l?
{...u,played:Xe(n,l.before,l.action)}:u}function r(c,a){let f=je(n,c,a);return n.ending(f.position)?null:re(n,f)}function s(c,a){
return At(n,$t(n,c,a))}function i(c,a,f){let l=c.game||n.name,u=Qe(l),d={rows:a??u.rows,cols:f??u.cols},g={grid:{...d,count:d.
rows*d.cols},hasSlides:Je(ce(l))},{moves:$,base:b}=be(c,g);return $.map(j=>{let{index:ye,action:Ct}=he(j,b,g);return{index:ye,
action:Ct,player:j.player}})}return{analyze:o,bestMove:r,readMoves:i,review:s,rule:n.rule}}var Q=3,wo=", or send the game so far in place of the board: moves=4,0,8",Rt={...ze,sideToMove(e,t,n){let o=[p(e.X),p(e.
O)];return Math.max(...o)>Q&&M("too_many_marks",`${K(e)}, but each side has only ${Q} marks.`),Math.min(...o)<Q?ee(this,
e,t,n):y[xe(this.grid,e)]??n??m("bad_parameter",`With six marks on the board, the counts cannot tell who moves. Pass tur\
n=X or turn=O${wo}`)},drawPlies:()=>0,moveKeys(e,t){return{action:t,source:this.source(e,t)}}};var Lt={...Rt,moves(e){let{grid:t}=this,n=te(t,e);return p(e.mover)<Q?n:this.slides.filter(o=>_(e.mover,N(t,o))&&n.includes(
h(t,o)))},source(e,t){return N(this.grid,t)}};var It={name:"3x3-sliding",rule:"3 in a row wins. Once your three marks are placed, slide one a step along a line.",lineWins:!0,
fillsBoard:!1,hasSlides:!0,slides:[10,12,13,18,20,22,28,31,32,36,40,42,45,46,47,48,50,51,52,53,56,58,62,66,67,70,76,78,80,
85,86,88],levels:["perfect","ruthless","hard","medium","easy","random"],grid:{rows:3,cols:3,lines:[{cells:7,name:"top ro\
w"},{cells:56,name:"middle row"},{cells:448,name:"bottom row"},{cells:73,name:"left column"},{cells:146,name:"middle col\
umn"},{cells:292,name:"right column"},{cells:273,name:"diagonal from the top left"},{cells:84,name:"diagonal from the to\
p right"}],symmetries:[[0,1,2,3,4,5,6,7,8],[2,1,0,5,4,3,8,7,6],[6,7,8,3,4,5,0,1,2],[8,7,6,5,4,3,2,1,0],[0,3,6,1,4,7,2,5,
8],[6,3,0,7,4,1,8,5,2],[2,5,8,1,4,7,0,3,6],[8,5,2,7,4,1,6,3,0]],places:["corner","edge","corner","edge","center","edge",
"corner","edge","corner"]},table:{omitsPlainScores:!1,gapsByScore:[[-31,[134,162,410,6,70,54,27,135,27,54,353,2,1,5,1,2,
199,26,1,91,6,3,69,3,6,35,2,1,23,1,2,572,409,1,6,286,884,3247,27,54,803,3]],[-29,[238,235,8,154,2,330,214,201,6,3,8,10,6,
174,2,279,7,2,17,1,8,734,798,132,6,2036,1888]],[-27,[76,100,258,472,32,198,4,110,81,75,74,26,360,92,8,12,61,20,78,1460]],
[-25,[165,42,18,329,690,18,248,480,83,1916,4293]],[-23,[51,111,1181,649,1,54,24,1837,4455,2106]],[-21,[3449]],[22,[0,33,
999,110,787,1654]],[24,[6,39,18,5,15,4,212,895,9,2368,2190]],[26,[17,18,30,4,20,52,12,149,78,69,15,77,80,213,101,45,16,32,
130,27,5,9,18,4,258,78,150,51,162,7,700,826,4016]],[28,[44,162,6,18,2,90,64,15,1,38,12,354,78,5,19,52,74,12,3,2,76,24,6,
2,10,24,2,25,18,27,7,2,16,1,25,4,48,1,339,12,6,36,9,3,3,65,12,3,635,12,5,64,12,153,689,48,438,237,27,18,3172,240]],[30,[
52,46,6,12,12,4,10,4,4,2,2,2,2,2,36,12,6,12,2,50,12,18,4,2,81,8,65,2,4,70,6,72,2,2,2,4,114,8,26,18,2,87,23,6,20,6,101,72,
107,4,4,2,2,6,8,11,1,6,12,2,3,1,1,13,4,2,15,2,26,5,3,1,15,7,6,12,14,12,3,133,2,2,2,26,122,4,2,12,4,2,9,1,2,3,1,1,17,14,4,
2,9,3,4,1,36,8,4,19,4,43,27,6,48,6,2,20,2,12,38,1,6,2,19,6,29,356,6,150,4,69,2,9,74,4,414,4,104,69,9,3,3,36,1,5,4,6,14,12,
40,368,28,197,9,8,10,56,4,8,693,81,595,3,2,3,81,1621,51,3,5,76,27,369,197,6,27,52,164,22,26,186]]]}};var{analyze:So,bestMove:Mo,readMoves:Eo,review:vo,rule:To}=Nt(Lt,It);
