// tictactable: perfect 4x4-k3 play, looked up in a table. It answers as GET /move does.
// Built from service/js/games/4x4-k3.js by `make js`.
var de=Object.defineProperty;var Nt=Object.getOwnPropertyDescriptor;var Lt=Object.getOwnPropertyNames;var It=Object.prototype.hasOwnProperty;var Rt=(e,t)=>{for(var n in t)de(e,n,{get:t[n],enumerable:!0})},Pt=(e,t,n,o)=>{if(t&&typeof t=="object"||typeof t=="func\
tion")for(let r of Lt(t))!It.call(e,r)&&r!==n&&de(e,r,{get:()=>t[r],enumerable:!(o=Nt(t,r))||o.enumerable});return e};var Ct=e=>Pt(de({},"__esModule",{value:!0}),e);var $o={};Rt($o,{TictactableError:()=>F,analyze:()=>go,bestMove:()=>bo,readMoves:()=>yo,review:()=>Oo,rule:()=>xo});module.
exports=Ct($o);var U="abcdefgh",P=(e,t)=>e|1<<t,w=(e,t)=>(e&1<<t)!==0;function X(e){let t=[];return n=>t[n]??=e(n)}var Re=e=>Array.from(
{length:e},(t,n)=>n),Pe=X(e=>{let t=[];for(let n=0;e>>n!==0;n++)w(e,n)&&t.push(n);return t});function g(e){let t=0;for(let n=e;n!==
0;n&=n-1)t++;return t}function Ce({rows:e,cols:t,lines:n,symmetries:o,places:r}){let s=e*t;return{rows:e,cols:t,count:s,
lines:n,symmetries:o,places:r,cells:Re(s),everyCell:2**s-1,linesThrough:Re(s).map(i=>n.filter(c=>w(c.cells,i))),linesOf:X(
i=>n.filter(c=>(c.cells&i)===c.cells))}}var qe=({count:e},t,n)=>e*(t+1)+n,h=({count:e},t)=>t%e,D=({count:e},t)=>t<e?null:
Math.floor(t/e)-1;function je({symmetries:e},t){return e.reduce((o,r)=>{let s=o.findIndex((i,c)=>t[i]!==t[r[c]]);return s<
0||t[o[s]]<t[r[s]]?o:r}).map(o=>t[o]).join("")}var _={dial:[[0,"random"],[20,"easy"],[40,"medium"],[60,"hard"],[100,"perfect"]],empties:["","#","*","-",".","?","_","b",
"blank","e","empty","n","~","\xB7","\u2022","\u2219","\u22C5","\u25A0","\u25A1","\u25A2","\u25AA","\u25AB","\u25FB","\u25FC",
"\u25FD","\u25FE","\u2610","\u2796","\u2B1B","\u2B1C","\u{1F532}","\u{1F533}"],synonyms:[["\u0445","x"],["\u03C7","x"],[
"\xD7","x"],["\u2715","x"],["\u2716","x"],["\u2717","x"],["\u2718","x"],["\u274C","x"],["\u274E","x"],["\u2573","x"],["\u2613",
"x"],["\u2A2F","x"],["\u2A09","x"],["\u{1F1FD}","x"],["\u{1F5D9}","x"],["\u043E","o"],["\u03BF","o"],["\u0585","o"],["\u25CB",
"o"],["\u25EF","o"],["\u2B55","o"],["\u3007","o"],["\u2B58","o"],["\u{1F17E}","o"],["\u{1F1F4}","o"],["null",""],["none",
""],["nil",""],["undefined",""],["nan",""],["na",""],["<na>",""]]};var F=class extends Error{static name="TictactableError";constructor(t,n){super(n),this.name="TictactableError",this.code=
t}};function m(e,t){throw new F(e,t)}var O={X:"O",O:"X"},T=e=>m("impossible_board",e),pe=({X:e,O:t})=>`X has ${g(e)} mark${g(e)===1?"":"s"} and O has ${g(t)}`;
function jt(e,t){let n=["X","O"].filter(o=>e.linesOf(t[o]).length>0);return n.length>1&&T("X and O both have a line, but\
 the first line ends the game."),n[0]}function Be({grid:e,lineWins:t},n,o,r){let s=g(n.X)-g(n.O);Math.abs(s)>1&&T(`${pe(
n)}, but the players take turns.`);let i=jt(e,n),c=o??O[i]??r??"X";s>0&&(c="X"),s<0&&(c="O");let a=s===0?c:O[c],l=!i&&g(
n.X|n.O)<e.count;if(o&&o!==c&&T(`${pe(n)}, so ${c} started, not ${o}.`),i===a){let f=t?"had won":"had made a line";T(`${O[a]}\
 moved after ${a} ${f}.`)}return r&&r!==a&&l&&T(`${pe(n)}, and ${c} started, so ${a} is to move, not ${r}.`),c==="O"&&!o&&
!r&&T("O must have started. If so, pass first=O."),a}function Xe(e,t){return{...e,...t,grid:Ce(t.grid)}}var De={position(e,t,n,o){let r=this.sideToMove(e,t,n),s=e[O[r]];return this.
grid.linesOf(s).reduce((i,c)=>i&c.cells,this.grid.everyCell)===0&&T(`${O[r]} has lines with no cell in common.`),this.ordered(
{turn:r,mover:e[r],last:s,order:void 0},o)},sideToMove(e,t,n){return Be(this,e,t,n)},ordered(e,t){return t&&m("bad_param\
eter","This game has no order. Leave it out."),e},moves(e){return Y(this.grid,e)},source:()=>null,moveKeys:()=>null,play(e,t){
let n=this.source(e,t),o=n===null?e.mover:e.mover-P(0,n),r=h(this.grid,t),s=e.order&&[...e.order.filter(i=>i!==n),r];return{
turn:O[e.turn],mover:e.last,last:P(o,r),order:s}},ending(e){let t=this.grid.linesOf(e.last);return t.length>0?{winner:this.
lineWins?O[e.turn]:e.turn,line:this.grid.cells.filter(n=>t.some(o=>w(o.cells,n)))}:Y(this.grid,e).length>0?null:{winner:null,
line:[]}},threats(e){let t=new Map;for(let n of this.moves(e)){let[o]=this.grid.linesOf(this.play(e,n).last);o&&t.set(h(
this.grid,n),o)}return t},forks(e){let t=this.moves(e).filter(n=>{let o=this.play(e,n);return!this.ending(o)&&this.threats(
A(o)).size>1});return this.grid.cells.filter(n=>t.some(o=>h(this.grid,o)===n))},liking(e){let{grid:t}=this,n=this.threats(
A(e));return({action:o})=>{let r=h(t,o),s=t.linesThrough[r].length;return n.has(r)?t.lines.length+s:s}}};function A({turn:e,
mover:t,last:n,order:o}){return{turn:O[e],mover:n,last:t,order:o}}function Y(e,{mover:t,last:n}){return Pe(e.everyCell-t-
n)}function J(e,{turn:t,mover:n,last:o}){let r=s=>w(n,s)?t:w(o,s)?O[t]:".";return e.cells.map(r).join("")}var C=31,he=2-C,Bt=C-1,Xt=C-3,ge=e=>Math.sign(e)-e;function Fe(e,t){let n=Dt(t.gapsByScore),o=Ft(e),r=s=>n.get(o(s))??0;
return t.omitsPlainScores?Gt(e,r):r}function Dt(e){let t=new Map;for(let[n,o]of e){let r=0;for(let s of o)r+=s,t.set(r,n)}
return t}function Ft({count:e,symmetries:t}){let n=X(r=>{if(r===0)return t.map(()=>0);let s=31-Math.clz32(r);return n(r-
(1<<s)).map((i,c)=>i+3**t[c][s])}),o=(r,s)=>r.reduce((i,c)=>i*(e+1)+s[c]+1,0);return({mover:r,last:s,order:i})=>{let[c,a]=[
n(r),n(s)],l=1/0;for(let f=0;f<t.length;f++){let u=i?o(i,t[f]):c[f]+2*a[f];l=Math.min(l,u)}return l}}function Gt(e,t){let n=X(
o=>Wt(e,o));return function o(r){let{mover:s,last:i}=r,[c,a]=[n(s),n(i)];if(a.hasLine)return-C;if(c.threats&~i)return Bt;
let l=a.threats&~s;if(g(l)>1)return he;if(l)return ge(o({mover:i,last:s|l}));let f=0;for(let u of c.pairs)if(!(u&i)){if(u&
f)return Xt;f|=u}return t(r)}}function Wt(e,t){let n={hasLine:!1,threats:0,pairs:[]};for(let o of e.lines){let r=o.cells&
~t,s=g(r);s===0&&(n.hasLine=!0),s===1&&(n.threats|=r),s===2&&!n.pairs.includes(r)&&n.pairs.push(r)}return n}function Q(e,t){let n=b(v(e,t),r=>r.score);if(n.length===1)return n[0].action;let o=b(n,e.liking(t));return b(o,r=>G(e,t,
r.action))[0].action}function v(e,t){return e.moves(t).map(n=>({action:n,score:ge(e.scoreOf(e.play(t,n)))}))}function G(e,t,n){
let o=e.play(t,n);if(e.ending(o))return 0;let r=Math.sign(e.scoreOf(o));return v(e,o).filter(({score:s})=>he<s&&Math.sign(
s)<r).length}var L=e=>C-Math.abs(e);function I(e){return e===0?"draw":e>0?"win":"loss"}function b(e,t){if(e.length===1)return e;
let n=e.map(t),o=Math.max(...n);return e.filter((r,s)=>n[s]===o)}var S=e=>e.map(t=>t.action);var Ht={perfect:1/0,ruthless:1/0,hard:4,medium:2,easy:1,random:0},be=2**32,Kt=4,zt=[0,2,6,8];function Z(e,{position:t,level:n,
seed:o}){if(n==="perfect"&&o===null)return Q(e,t);let r=[o%be,Math.floor(o/be),t.mover,t.last],s=o===null?Math.floor(Math.
random()*be):Ge(r),i=Ut(e,t,typeof n=="number"?Vt(n,s):n);return i[s%i.length]}function Vt(e,t){let n=_.dial.findIndex(([
c],a)=>a>0&&e<=c),[[o,r],[s,i]]=_.dial.slice(n-1);return Ge([t])%(s-o)<e-o?i:r}function Ut(e,t,n){if(n==="danbot")return Yt(
e,t);let o=({score:c})=>L(c)<=Ht[n]?c:0,r=b(v(e,t),o);if(n!=="ruthless")return S(r);let s=b(r,c=>G(e,t,c.action)),[i]=b(
s,e.liking(t));return[i.action]}function Yt(e,t){let n=e.moves(t),o=[...e.threats(t).keys()],r=[...e.threats(A(t)).keys()];
for(let s of[o,r,[Kt],zt]){let i=n.filter(c=>s.includes(c));if(i.length>0)return i}return n}function Ge(e){let t=0;for(let n of e)
t=t+n+2654435769>>>0,t=Math.imul(t^t>>>16,2246822507),t=Math.imul(t^t>>>13,3266489909),t=(t^t>>>16)>>>0;return t}var q=(e,t)=>({reason:e,explanation:t});function ee(e,t,n,o){let r=h(e.grid,n),s=e.play(t,n),[i]=e.grid.linesOf(s.last),
{reason:c,place:a}=Jt(e.grid,t,r),l=`Takes ${a}square ${r+1}`;if(!e.lineWins)return q(c,i?`${l}, which makes a line and \
loses.`:`${l}.`);if(i)return q("win",`Completes the ${i.name}.`);let f=O[t.turn],u=e.threats(A(t)).get(r);if(u)return q(
"block",`Blocks ${f}'s ${u.name}.`);let d=[...e.threats(A(s)).keys()].sort(($,M)=>$-M);if(d.length>1)return q("fork",`Fo\
rks, threatening to win at ${W(d)}.`);let p=e.forks(A(t));return!o&&p.length>0?q("block_fork",`Guards against ${f}'s for\
k at ${W(p)}.`):q(c,`${l}.`)}function Jt({places:e,count:t},n,o){let s=e[o]==="corner"&&w(n.last,t-1-o)?"opposite_corner":
e[o],i={center:t%2?"the centre, ":"a middle cell, ",opposite_corner:"the opposite corner, ",corner:"a corner, ",edge:"an\
 edge, "};return{reason:s,place:i[s]??""}}function W(e){return`square ${ye(e.map(t=>t+1))}`}function ye(e){return e.length>
1?`${e.slice(0,-1).join(", ")} or ${e.at(-1)}`:`${e[0]}`}function He(e,t){let{position:n}=t,{board:o,turn:r,status:s,winner:i,line:c}=We(e,n),a={game:e.name,board:o,canonical:je(
e.grid,o),turn:r,status:s,winner:i,line:c,outcome:null,plies:0,move:null,after:null,best_moves:[],safe_moves:[],moves:[],
continuation:[]};if(n.order&&(a.order=n.order),s!=="playing")return a;let l=v(e,n);a.continuation=tn(e,n);let f=Qt(l,a.continuation[0]);
a.moves=f.map(p=>Zt(e,n,p)),a.outcome=a.moves[0].outcome,a.plies=a.moves[0].plies,a.best_moves=S(b(l,p=>p.score)),a.safe_moves=
S(b(l,p=>Math.sign(p.score)));let u=Z(e,t),d=e.play(n,u);return a.move=en(e,n,u,a.moves[S(f).indexOf(u)]),a.after=We(e,d),
d.order&&(a.after.order=d.order),a}function We(e,t){let n=J(e.grid,t),o=e.ending(t);if(!o)return{board:n,turn:t.turn,status:"\
playing",winner:null,line:[]};let{winner:r,line:s}=o;return{board:n,turn:null,status:r?"won":"drawn",winner:r,line:s}}function Qt(e,t){
let n=e.find(r=>r.action===t),o=e.filter(r=>r!==n);return[n,...o.sort((r,s)=>s.score-r.score)]}function Zt(e,t,{action:n,
score:o}){let r=I(o),s=r==="draw"?e.drawPlies(t):L(o),i={index:h(e.grid,n),outcome:r,plies:s,traps:G(e,t,n)};return Object.
assign(i,e.moveKeys(t,n))}function en(e,t,n,{index:o,outcome:r,plies:s,traps:i}){let{reason:c,explanation:a}=ee(e,t,n,r===
"loss"),[l,f]=[Math.floor(o/e.grid.cols),o%e.grid.cols],u={index:o,square:o+1,row:l,col:f,outcome:r,plies:s,traps:i,reason:c,
explanation:a};return Object.assign(u,e.moveKeys(t,n))}function tn(e,t){let n=[],o=new Set,r=({turn:i,mover:c,last:a,order:l})=>`${i}\
 ${c} ${a} ${l}`,s=t;for(;!e.ending(s)&&!o.has(r(s));){o.add(r(s));let i=Q(e,s);n.push(i),s=e.play(s,i)}return n}var Oe={"3x3":!1,"3x3-misere":!1,"3x3-vanishing":!1,"3x3-sliding":!0,"3x3-flying":!0,"4x4":!1,"4x4-k3":!1};var on=/[\x1c-\x1f\x85\ufeff]/g,te=e=>e.replace(on," "),H=e=>te(e).trim();var rn=/^(\d{1,9})x(\d{1,9})(?:-?k(\d{1,9}))?(-?mis[e\xe8]re)?$/,sn=3,cn=25,an=20,ln=e=>Object.hasOwn(Oe,e),Ke=e=>Oe[e]??
!1;function ne(e){let t=H(String(e)).toLowerCase().replace(/[_ ]/g,"-").replace("\xD7","x"),n=rn.exec(t);if(!n)return ln(
t)?t:null;let[o,r]=[Number(n[1]),Number(n[2])],s=Math.min(o,r),i=Number(n[3]??s),c=!!n[4];return!(Math.min(o,r,i)>=sn&&i<=
Math.max(o,r))||o*r>(c?an:cn)?null:`${o}x${r}${i===s?"":`-k${i}`}${c?"-misere":""}`}function ze(e){let[,t,n]=/^\s*(\d)[x\xd7](\d)(?!\d)/i.
exec(e)??[null,3,3];return{rows:Number(t),cols:Number(n)}}var fn=/([([{])|([)\]}])|"[^"]*"|'[^']*'|`[^`]*`/g;var un=/\p{Cs}/gu;function xe(e){let t=e,n=!1,o,r;for(let i=0;i<=4&&([o,r]=mn(t),o.trim()==="\uDC00");i++)n="([{".includes(
r[0][0]),t=r[0].slice(1,-1);let s=i=>r[i.charCodeAt(0)-56320];return{text:o,restore:i=>i.replace(un,s),inBrackets:n}}var Ve=e=>/^\p{Cs}+$/u.
test(e);function mn(e){let t=[],n="",o=0,r=0,s=0;for(let i of e.matchAll(fn)){let[c,a,l]=i;if(o===0&&(r=i.index),a&&o++,
l&&o--,o<0)break;o===0&&(n+=e.slice(s,r)+String.fromCharCode(56320+t.length),s=i.index+c.length,t.push(e.slice(r,s)))}return[
n+e.slice(s),t]}var dn=new Map(_.synonyms),pn=32,hn=[[/[\u2500\u2501\u2550\u254c\u254d\u2504\u2505\u2508\u2509\u2010\u2012\u2013\u2014\u2015\u2212]/g,
"-"],[/[\u2502\u2503\u2551\u254e\u254f\u2506\u2507\u250a\u250b\u00a6]/g,"|"],[/[\u2500-\u2570]/g,"+"],[/[\u2018\u2019]/g,
"'"],[/[\u201c\u201d\u201e\u00ab\u00bb]/g,'"'],[/[\x85\u2028\u2029]/g,`
`],[/\p{Cs}/gu,"\uFFFD"],[/[\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff\u20e3]/g,""],[/\u{1f51f}/gu,"10"],[/(?!\d)\p{Nd}/gu,xn],
[/\r\n?|(\\r)?\\n/g,`
`]],gn=/\x1b\[[\d;]*m|,\s*dtype=[\p{L}\p{N}_.'<>|]+|(^|[^\p{L}\p{N}_])(np\.|numpy\.|torch\.)?(array|matrix|tensor|str_|u?int\d+|float\d+)(?=\()/gu,
bn=/^b(?='[^']*'$)/,yn=/^(\[.*\]|\(.*\)|\{.*\}|".*"|'.*'|`.*`)$/s,On=/^[-+]?\d{1,2}(\.\d*|,0+)?(e[-+]?\d\d?)?$/,y=e=>Array.
isArray(e)||ArrayBuffer.isView(e),k=e=>e.trim()==="",oe=e=>[...e].length,re=e=>e.match(/\S+/g)??[];function xn(e){let t=0;
for(;/\p{Nd}/u.test(String.fromCodePoint(e.codePointAt(0)-t-1));)t++;return t%10}function E(e){let t=e.normalize("NFKC");
for(let[n,o]of hn)t=t.replace(n,o);return t=te(t).toLowerCase(),/[(\x1b]/.test(t)?t.replace(gn,"$1"):t}function N(e){let t=$e(
$e(E(e).trim().replace(bn,"")).trim()).trim(),n=On.test(t)&&Number(t.replace(",","."));return Number.isInteger(n)?String(
BigInt(n)):dn.get(t)??t}var $e=e=>yn.test(e)?e.slice(1,-1):e;function we(e){let t=y(e)&&e.length===1?e[0]:e;return Object(
t)===t?null:String(t)}function Ue(e){let t=typeof e=="string"?$n($e(te(e))):e,n=y(t)&&t.length===3?Array.from(t,we):[],o=a=>a!==
null&&oe(a)<=pn,r=n.filter(o).map(N),[s,i,c]=r;if(new Set(r).size===3&&s&&i)return{x:s,o:i,empty:c};m("bad_parameter","m\
arks must be three different symbols, for X, O and empty, such as 1,2,0.")}function $n(e){return e.includes(",")?e.split(
","):oe(e)===3?[...e]:re(e)}var wn=["01234567","12345678",U],_n=6,Ye=(e,t)=>e.trim().length>t&&/^[-=_~*#+|: ]+$/.test(e)&&/[-=_~*#]{2}|\+/.test(e),Sn=(e,t)=>Ye(
e,t)||k(e)&&e.length!==t;function*Je(e,t){if(t.length<=e.rows)return yield t;let n=new Set(t.filter(s=>Sn(s,e.cols))),o=(...s)=>t.
filter(i=>s.includes(i)||!n.has(i)),r=o();if(yield r,r.length<e.rows&&n.size<=_n)for(let s of n)for(let i of n)yield o(s,
i);yield En(e,t),yield Mn(e,r)}function En(e,t){let n=[[]];for(let r of t)Ye(r,e.cols)?n.push([]):n[n.length-1].push(r);
let o=[];for(let r of n.filter(s=>s.length>0)){let s=r.filter(i=>/[^ |]/.test(i));if(s.length>1)return[];o.push(s[0]??r.
pop())}return o}function Mn(e,[t="",...n]){let o=n.map(i=>i.trimStart()),r=(i,c)=>wn.some(a=>a.slice(0,c)===i),s=o.map(i=>i[0]).
join("");return!r(t.replace(/[\s|]/g,""),e.cols)||!r(s,e.rows)?[]:o.map(i=>i.replace(/^.[ :]?/,""))}var vn=`,;|	/:\\
`,Tn=["/","||","|",`;
`,";",`,
`,",","	","\\",":"];function*Qe(e,t,n){let o=_e(E(t),`
`),{text:r,restore:s,inBrackets:i}=xe(o),c=r.split(`
`).length;(i||c===1||c>=e.count)&&(yield*se(e,[o],n));for(let a of An(e,r))a.length===e.rows&&(yield*se(e,a.map(s),n))}function*An(e,t){
t.includes(`
`)&&(yield*Je(e,_e(t,`
`).split(`
`)));for(let n of Tn)yield*Object.values(Ze(t,n));yield re(t),Ve(t)&&(yield[...t])}function*se(e,t,n){let o=t.map(xe),r=o.
map(({text:s})=>kn(s,n));for(let s of Object.keys(r[0]))r.every(i=>i[s]?.length===e.count/t.length)&&(yield o.flatMap(({
restore:i},c)=>r[c][s].map(i).map(N)))}function kn(e,t){let n={};for(let i of vn)Object.assign(n,Ze(e,i));let r=n["| aro\
und"]?.length===1?n["| around"][0]:e;e===`|${r}|`&&r.length>1&&r.includes(" ")&&delete n["|"],n.underlined=n["|"]?.map(i=>_e(
i,"_"));let s=re(r);if(s.length>1&&(n.spaces=s),s.length===1&&(n.trimmed=[...s[0]],n.words=Nn(s[0],t)),!/[\t\n]/.test(r)){
n.characters=[...r];let i=n.characters.filter((a,l)=>l%2===0),c=n.characters.filter((a,l)=>l%2===1);c.every(k)&&(n.evens=
i),i.every(k)&&(n.odds=c)}return n}function Nn(e,t){let n=[],o=e;for(;o;){let[r]=o,s=t.find(i=>o.startsWith(i))||r;n.push(
s),o=o.slice(s.length)}return n}function Ze(e,t){if(!e.includes(t))return{};let n=e.split(t),o={[t]:n},[r,...s]=n,i=[...n],
c=i.pop();return k(c)&&!i.includes(c)&&(o[`${t} after`]=i),t==="|"&&k(r)&&(s.includes(r)||(o["| before"]=s),k(c)&&(o["| \
around"]=n.slice(1,-1))),o}function _e(e,t){let n=0,o=e.length;for(;e[n]===t;)n++;for(;e[o-1]===t;)o--;return e.slice(n,
o)}var et=2e3,In=[..._.empties,"0"],Rn=/^[XO.]*$/,Pn="A cell is a list or an object. Send one symbol.",Cn="Pass marks, its \
symbols for X, O and empty, such as 1,2,0 or 2,1,0 or 1,-1,0.",j=e=>m("bad_board",e);function Ee({rows:e,cols:t,count:n}){
let o="XX..O".padEnd(n,".");j(`A board is ${n} cells or ${e} rows of ${t}, empty ones too: text such as ${o}, or a list.`)}
function tt(e,t,n){let o=typeof t=="string"&&t.length===e.count&&Rn.test(t);if(!n&&o)return Me(t);let r=[...Bn(e,t,n)];r.
length===0&&Ee(e);let s=[...new Set(r.flatMap(c=>qn(c,n)))];if(s.length===0){let c=[...new Set(r[0])].map(a=>JSON.stringify(
a.slice(0,30)));j(`The board has ${c.join(", ")}. ${Cn}`)}let i=s.filter(c=>Se(c)<=1);return i.length>1&&j(`The board ca\
n be read as ${i.join(" or ")}. Send one.`),Me(s.sort((c,a)=>Se(c)-Se(a))[0])}function Me(e){let t={X:0,O:0};for(let n=0;n<
e.length;n++)e[n]==="X"&&(t.X=P(t.X,n)),e[n]==="O"&&(t.O=P(t.O,n));return t}function Se(e){let{X:t,O:n}=Me(e);return Math.
abs(g(t)-g(n))}function qn(e,t){let n=[t??{x:"x",o:"o"}];!t&&!e.includes("o")&&n.push({x:"x",o:"0"});let o=t?[t.empty]:In;
return n.flatMap(({x:r,o:s})=>{let i=a=>e.every((l,f)=>[r,s,a(f)].includes(l));return o.some(a=>i(()=>a))||jn(e,r,s).some(
a=>i(l=>String(a+l)))?e.map(a=>".XO"[1+[r,s].indexOf(a)]).join(""):[]})}function jn(e,t,n){return t==="x"&&n==="0"&&!e.every(
o=>/^[012]$/.test(o))?[1]:[t,n].some(o=>/^\d+$/.test(o))?[]:[0,1]}function Bn(e,t,n){let o=["-1",...Object.values(n??{})].
sort((i,c)=>c.length-i.length),r=t;for(let i=0;i<4&&y(r)&&r.length===1;i++)r=r[0];if(typeof r=="string"||Number.isSafeInteger(
r))return Qe(e,ie([r])[0],o);if(Number.isInteger(r)&&j("So long a number may have been rounded. Send the board as text."),
y(r)||Ee(e),r.length===e.count)return[ie(r).map(N)];r.length!==e.rows&&Ee(e);let s=[...r];return s.every(i=>y(i)&&i.length===
e.cols)?[ie(s.flatMap(i=>[...i])).map(N)]:se(e,ie(s).map(E),o)}function ie(e){let t=0;return Array.from(e,n=>{let o=we(n)??
j(Pn);return t+=typeof n=="string"||y(n)?oe(o):1,t>et&&j(`Send at most ${et} characters.`),o})}var Xn=/^(?:game|match|episode) ?#?\d{1,9} ?:|\b(?:move|turn|ply|step) ?#?\d{1,4} ?[:.)]|\bplayer (?=[xo]\b)/g,Dn=/\b([xo]) +(?:plays|played|moves|moved|takes|took|marks|places)(?: (?:at|to|on|in))?\b/g,
Fn=/(?<![\w.])(\d{1,4})\.(?!\d)/,ve=/(?<![\d.,([-])(\d), ?(\d)(?![\d.)\]-]|,\d)/g;function nt(e,{grid:{rows:t,cols:n},hasSlides:o}){
let r=Gn(rt(e));return t*n<=9&&!o&&/^0*[1-9]\d+$/.test(r)?[...r].join(" "):Hn(r,Math.max(t,n))?r.replace(ve,"($1,$2)"):r}
function ot(e){return rt(e).replace(/^\d{1,4}\.\s+/,"")}function rt(e){return e.replace(Xn,"").replace(Dn,"$1").trim()}function Gn(e){
let[t,...n]=e.split(Fn),o=n.filter((i,c)=>c%2===0),r=n.filter((i,c)=>c%2===1).map(Wn),s=o.every((i,c)=>Number(i)===c+1);
return o.length>0&&s&&r.every(Boolean)&&!t?r.join(" "):e}function Wn(e){return/[^ \t\n,;](?:.*[^ \t\n,;])?/s.exec(e)?.[0]??
""}function Hn(e,t){let n=[...e.matchAll(ve)].flatMap(([,s,i])=>[s,i]),o=n.slice(0,6);return n.length>2&&new Set(o).size<
o.length&&Math.max(...o)<=t&&!/\d/.test(e.replace(ve,""))}var st=2e3,it=2e5,Ae=200,Kn=["player","mark","side","turn"],zn=["index","cell","square","action","move","position","to"],
ce="Write a cell such as 4, (1,1) or b2.",Te=/[-+]?\d{1,9}(?:\.\d{0,20})?/.source,ct=`[a-np-wyz]\\d{1,2}|${Te}`,Vn=`[([]\
\\s*(${Te})(?:\\s*,\\s*|\\s+)(${Te})\\s*[)\\]]`,lt=new RegExp(`^(?:([xo])\\s*(?:[:=]\\s*)?)?(?:${Vn}|(${ct})(?:-(${ct}))\
?)`),Un=/^(?:\s*(?:->|[,;>\u2192])\s*(?=\S)|\s+-\s+|\s+|(?=[xo([])|$)/,Yn=/^[([]\s*[([][^,;\s]+(?:\s*,\s*|\s+)[^,;\s]+\s*[)\]]\s*[)\]]$/,
Jn=/^[()[\]]*(?![()[\]])([^()[\]]*)[()[\]]*$/,B=e=>typeof e=="object"&&e!==null&&!y(e),ft=e=>e==="x"||e==="o"?e.toUpperCase():
null;function z(e,t){let n=[];for(let o of typeof e=="string"?Qn(e,t):ut(e))n.push(o),n.length>st&&m("too_large",`Over ${st}\
 moves came. Send fewer.`);return n}function*ut(e){let t=B(e)||Number.isInteger(e)?[e]:e;y(t)||m("bad_parameter","Moves \
come as a list such as [4, 1, 0].");for(let[n,o]of t.entries())yield K(o)??m("bad_move",`Move ${n+1} is not one move. ${ce}`)}
function*Qn(e,t){e.length>it&&m("too_large",`Over ${it} characters came. Send fewer.`);let n=E(e).trim();if(/^[([{].*["']/s.
test(n))return yield*ut(Zn(n));let o=nt(eo(n),t);for(;o;){let r=mt(o),s=r&&Un.exec(o.slice(r.text.length));s||m("bad_par\
ameter",`'${o.slice(0,30)}' is not a move. ${ce}`),yield r,o=o.slice(r.text.length+s[0].length)}}function Zn(e){let t={"\
'":'"',"(":"[",")":"]",none:"null"};try{return JSON.parse(e.replace(/['()]|none/g,n=>t[n]))}catch{m("bad_parameter","Thi\
s is not a list of moves. Close each quote and bracket.")}}function eo(e){let t=Jn.exec(e);return t&&!Yn.test(e)?t[1]:/^[([].*[)\]]$/s.
test(e)&&!lt.test(e)?e.slice(1,-1):e}function K(e){if(B(e))return to(e);let t=y(e)&&e.length===2?`(${e})`:String(e);if(t.
length>Ae)return null;let n=ot(E(t)),o=mt(n);return o?.text===n?o:null}function to(e){let t=Object.entries(e).filter(([,
u])=>u!=null),n=Object.fromEntries(t.map(([u,d])=>[u.toLowerCase(),d])),o=n.col??n.column,r="row"in n&&o!==void 0,s=r?null:
zn.find(u=>u in n),i=r?[n.row,o]:n[s],c=B(i)?null:K(i),a=s==="action"?void 0:n.source??n.from,l=a===void 0?c?.source:!B(
a)&&K(a);if(!c||a!==void 0&&!l)return null;let f=Kn.map(u=>ft(N(String(n[u])))).find(Boolean);return{...c,source:l,base:s===
"square"?1:c.base,player:f??c.player}}function mt(e){let t=lt.exec(e);if(!t)return null;let[n,o,r,s,i,c]=t,a={text:n,player:ft(
o)};if(r)return{...a,numbers:[r,s].map(Number)};if(!c)return{...a,...at(i)};let[l,f]=[i,c].map(at);return l.base!==f.base?
null:f.base?{...a,...f,source:l}:{...a,numbers:[i,c].map(Number),isHyphenated:!0}}function at(e){if(!isNaN(e))return{numbers:[
Number(e)]};let t=e.charCodeAt(0)-97+1;return{numbers:[Number(e.slice(1)),t],base:1}}var no=4,oo=/(?<![\w.+-])([-+]?\d+(?:\.\d+)?)(?:\s*,\s*|\s+)([-+]?\d+(?:\.\d+)?)$/;function pt(e){let t=typeof e=="strin\
g"?ro(e):e;return y(t)&&t.length===1&&([t]=t),B(t)&&(t=Object.fromEntries(Object.entries(t).map(([n,o])=>[n,dt(o)]))),K(
dt(t))??m("bad_move",`That is not one move. ${ce}`)}function ro(e){if(!/^\s*[[{].*["']/s.test(e))return e;try{return JSON.
parse(e.includes('"')?e:e.replaceAll("'",'"'))}catch{return e}}function dt(e){if(typeof e!="string"||e.length>Ae)return e;
let t=E(e).trim();for(let n=0;n<no;n++)/^(\[.*\]|\(.*\))$/s.test(t)&&(t=t.slice(1,-1).trim());return t.replace(oo,"($1,$\
2)")}function le(e,t,n,o){let{position:r,fault:s}=ht(e,t,n,o);if(!s)return r;let i=n.length===1&&fe(n[0],o,e).action!==null,c=`\
 Every move is legal if cells count from ${o?"0, as moves":"1, as squares"}.`;m("bad_move",i||ht(e,t,n,1-o).fault?s:s+c)}
function ht(e,t,n,o){let r=t;for(let[s,i]of n.entries()){let{action:c,fault:a}=V(e,r,i,o);if(a)return{fault:`Move ${s+1}\
: ${a}`};r=e.play(r,c)}return{position:r}}function V(e,t,n,o,r=!1){let{rows:s,cols:i,count:c}=e.grid,a=p=>r?"":` ${p} ${J(
e.grid,t)}`;if(e.ending(t))return{fault:`The game is over${a("at")}.`};if(n.player&&n.player!==t.turn)return{fault:`${t.
turn} is to move, not ${n.player}.`};let{index:l,source:f,action:u}=fe(n,o,e);if(u===null){let p=M=>M-1+o,$=`${o} to ${p(
c)}, (${o},${o}) to (${p(s)},${p(i)})`;return{fault:`'${n.text}' is not a cell. Give one from ${$} or a1 to ${U[i-1]}${s}\
.`}}let d=f===void 0||f===e.source(t,u);return e.moves(t).includes(u)&&d?{action:u}:w(t.mover|t.last,l)?{fault:`${o?"Squ\
are":"Index"} ${l+o} is taken${a("on")}.`}:{fault:`'${n.text}' is not legal${a("on")}. ${e.rule}`}}function fe(e,t,{grid:n,
hasSlides:o}){let r=o&&!e.source?so(e,t,n):e,s=ae(r,t,n),i=r.source&&ae(r.source,t,n);return s===null||i===null?{index:s,
source:i,action:null}:{index:s,source:i,action:o&&r.source?qe(n,i,s):s}}function so(e,t,n){let o=(c,a)=>({...e,source:{numbers:[
c]},numbers:[a]});if(e.isHyphenated)return o(...e.numbers);let[r]=e.numbers,s=D(n,r);return!t&&!e.base&&e.numbers.length===
1&&Number.isInteger(s)&&s<n.count?o(s,h(n,r)):e}function ae(e,t,{rows:n,cols:o}){let r=e.numbers.map(a=>a-(e.base??t)),s=(a,l)=>Number.
isInteger(a)&&a>=0&&a<l;if(r.length===1)return s(r[0],n*o)?r[0]:null;let[i,c]=r;return s(i,n)&&s(c,o)?i*o+c:null}var io=["first","turn","marks","game","level","seed","order","moves","squares","play","play_square"],co=["first","game",
"squares"],ke=["X","O"],gt=_.dial.at(-1)[0],R=e=>e==null,x=e=>R(e)||e==="";function bt(e){let t=typeof e=="object"?"":H(
String(e));return/^\d{1,16}(\.0)?$/.test(t)?Number(t):NaN}function Ne(e,t,n){let o=n??{};xt(e,o),$t(o,io);let r=fo(o.seed);
wt(e,o.game);let s=ue(ke,"first",o.first),i=ue(ke,"turn",o.turn),c=x(o.marks)?null:Ue(o.marks),a=lo(e,o.level),l=x(o.order)?
null:uo(o.order,e);[t,o.moves,o.squares,o.play,o.play_square].every(R)&&m("bad_board","board or moves is required.");let f=R(
t)?{X:0,O:0}:tt(e.grid,t,c),{moves:u,base:d}=me(o,e),p=Ot(e,f,s,i,l,u[0]?.player),$=le(e,p,u,d),M=ao(e,$,o);return M===null?
{position:$,level:a,seed:r}:{position:e.play($,M),level:a,seed:r,played:{before:$,action:M}}}function yt(e,t,n){let o=n??
{};xt(e,o),$t(o,co),wt(e,o.game);let{squares:r}=o;R(t)&&(R(r)||typeof r=="boolean")&&m("bad_parameter","Pass the game's \
moves, such as [4, 1, 0].");let s=ue(ke,"first",o.first),{moves:i,base:c}=me({moves:t,squares:r},e);return{start:Ot(e,{X:0,
O:0},s,null,null,i[0]?.player),moves:i,base:c}}function ao(e,t,{play:n,play_square:o}){if(R(n)&&R(o))return null;!x(n)&&
!x(o)&&m("bad_parameter","Send either play, from 0, or play_square, from 1.");let r=x(o)?0:1,{action:s,fault:i}=V(e,t,pt(
r?o:n),r,!0);return i?m("bad_move",i):s}function me({moves:e,squares:t},n){return typeof t=="boolean"?{moves:z(e??[],n),
base:Number(t)}:x(t)?{moves:z(e??[],n),base:0}:(x(e)||m("bad_parameter","Send either moves, from 0, or squares, from 1."),
{moves:z(t,n),base:1})}function Ot(e,t,n,o,r,s){try{return e.position(t,n,n||o?o:s,r)}catch(i){if(i.code!=="impossible_b\
oard")throw i;return e.position(t,n,o,r)}}function xt(e,t){if(typeof t=="object")return;let n=String(t).trim().toLowerCase(),
o=e.levels.find(s=>s===n),r=o?`{ level: "${o}" }`:`{ turn: "${n==="x"?"X":"O"}" }`;m("bad_parameter",`The second argumen\
t is an object of options. Pass one such as ${r}.`)}function $t(e,t){let n=o=>t.includes(o)||o.startsWith("_");Object.keys(
e).every(n)||m("bad_parameter",`Options come as an object, and the valid names are ${t.join(", ")}.`)}function lo(e,t){if(x(
t))return"perfect";let n=bt(t);return n<=gt?n:ue(e.levels,"level",t,`, or a whole number from 0 to ${gt}`)}function fo(e){
if(x(e))return null;let t=bt(e);return Number.isSafeInteger(t)||m("bad_parameter",`seed must be a whole number from 0 to\
 ${Number.MAX_SAFE_INTEGER}.`),t}function uo(e,t){try{let n=z(e,t).map(o=>o.source?null:ae(o,0,t.grid));if(!n.includes(null))
return n.length>0?n:null}catch(n){if(n.code==="too_large")throw n}m("bad_parameter",`order must list cells from 0 to ${t.
grid.count-1}, such as 4,0,8.`)}function wt(e,t){if(x(t))return;let n=ne(t);if(n===e.name)return;m(n?"no_table":"bad_par\
ameter",`This engine has only ${e.name}. Ask the service for others.`)}function ue(e,t,n,o=""){if(x(n))return null;let r=typeof n==
"string"?H(n).toLowerCase():null,s=e.find(i=>i.toLowerCase()===r);return s||m("bad_parameter",`${t} must be one of ${e.join(
", ")}${o}.`),s}var _t=3;function Et(e,{start:t,moves:n,base:o}){let r=e.ending(le(e,t,n,o)),s=t,i=n.map(c=>{let a=s,{action:l}=V(e,a,c,
o);return s=e.play(a,l),Le(e,a,l)});return r?{moves:i,status:r.winner?"won":"drawn",winner:r.winner}:{moves:i,status:"pl\
aying",winner:null}}function Le(e,t,n){let o=v(e,t),r=b(o,u=>u.score),s=r[0].score,{score:i}=o.find(u=>u.action===n),c=u=>I(
u)!==I(s),a=po(e.grid,S(r)),l=i===s?"best":"safe",{explanation:f}=ee(e,t,n,i<0);return c(i)?(l="mistake",f=`${mo(e,t,n,s,
i)}; play ${a} instead.`):s<0?f=`The game was already lost${l==="best"?"":`, though ${a} holds out longer`}. ${f}`:l==="\
safe"&&(f=`${f.slice(0,-1)}, but ${a} wins sooner.`),{player:t.turn,index:h(e.grid,n),grade:l,best_moves:S(r),explanation:f,
outcome_before:I(s),outcome_after:I(i),chance:o.some(u=>c(u.score)),...e.moveKeys(t,n)}}function mo(e,t,n,o,r){let s=e.play(
t,n),i=s.turn;if(!e.lineWins)return e.ending(s)?.winner?"Makes a line and loses":r<0?`Lets ${i} force a win`:"Misses a f\
orced win";let c=St(e,t);if(c)return`Misses the win on the ${c.line.name}`;let a=St(e,s);if(a)return`${a.cell===e.source(
t,n)?"Opens":"Fails to block"} ${i}'s ${a.line.name}`;let l=o>0?L(o):L(r)-1,f=`${(l+1)/2} moves`;if(!e.fillsBoard)return o>
0?`Misses a win in ${f}`:`Lets ${i} force a win in ${f}`;if(o>0)return l===_t?"Misses a fork that wins":`Misses a fork a\
nd a win in ${f}`;if(l>_t)return`Lets ${i} force a fork and win in ${f}`;let u=S(b(v(e,s),d=>d.score));return`Lets ${i} \
fork at ${W(u)}`}function St(e,t){let n=e.threats(t),o=Math.min(...n.keys());return n.size>0?{cell:o,line:n.get(o)}:null}
function po(e,t){return D(e,t[0])===null?W(t):ye(t.map(n=>`${D(e,n)+1}-${h(e,n)+1}`))}function Mt(e,t){let n=Xe(e,t);n.scoreOf=Fe(n.grid,t.table);function o(c,a){let l=Ne(n,c,a),{played:f}=l,u=He(n,l);return f?
{...u,played:Le(n,f.before,f.action)}:u}function r(c,a){let l=Ne(n,c,a);return n.ending(l.position)?null:Z(n,l)}function s(c,a){
return Et(n,yt(n,c,a))}function i(c,a,l){let f=c.game||n.name,u=ze(f),d={rows:a??u.rows,cols:l??u.cols},p={grid:{...d,count:d.
rows*d.cols},hasSlides:Ke(ne(f))},{moves:$,base:M}=me(c,p);return $.map(Ie=>{let{index:At,action:kt}=fe(Ie,M,p);return{index:At,
action:kt,player:Ie.player}})}return{analyze:o,bestMove:r,readMoves:i,review:s,rule:n.rule}}var vt={...De,drawPlies(e){return Y(this.grid,e).length}};var Tt={name:"4x4-k3",rule:"3 in a row wins.",lineWins:!0,fillsBoard:!0,hasSlides:!1,slides:[],levels:["perfect","ruthle\
ss","hard","medium","easy","random"],grid:{rows:4,cols:4,lines:[{cells:7,name:"line on squares 1, 2 and 3"},{cells:14,name:"\
line on squares 2, 3 and 4"},{cells:112,name:"line on squares 5, 6 and 7"},{cells:224,name:"line on squares 6, 7 and 8"},
{cells:1792,name:"line on squares 9, 10 and 11"},{cells:3584,name:"line on squares 10, 11 and 12"},{cells:28672,name:"li\
ne on squares 13, 14 and 15"},{cells:57344,name:"line on squares 14, 15 and 16"},{cells:273,name:"line on squares 1, 5 a\
nd 9"},{cells:546,name:"line on squares 2, 6 and 10"},{cells:1092,name:"line on squares 3, 7 and 11"},{cells:2184,name:"\
line on squares 4, 8 and 12"},{cells:4368,name:"line on squares 5, 9 and 13"},{cells:8736,name:"line on squares 6, 10 an\
d 14"},{cells:17472,name:"line on squares 7, 11 and 15"},{cells:34944,name:"line on squares 8, 12 and 16"},{cells:1057,name:"\
line on squares 1, 6 and 11"},{cells:2114,name:"line on squares 2, 7 and 12"},{cells:16912,name:"line on squares 5, 10 a\
nd 15"},{cells:33824,name:"line on squares 6, 11 and 16"},{cells:292,name:"line on squares 3, 6 and 9"},{cells:584,name:"\
line on squares 4, 7 and 10"},{cells:4672,name:"line on squares 7, 10 and 13"},{cells:9344,name:"line on squares 8, 11 a\
nd 14"}],symmetries:[[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15],[3,2,1,0,7,6,5,4,11,10,9,8,15,14,13,12],[12,13,14,15,8,9,10,
11,4,5,6,7,0,1,2,3],[15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0],[0,4,8,12,1,5,9,13,2,6,10,14,3,7,11,15],[12,8,4,0,13,9,5,1,14,
10,6,2,15,11,7,3],[3,7,11,15,2,6,10,14,1,5,9,13,0,4,8,12],[15,11,7,3,14,10,6,2,13,9,5,1,12,8,4,0]],places:["corner","edg\
e","edge","corner","edge","center","center","edge","edge","center","center","edge","corner","edge","edge","corner"]},table:{
omitsPlainScores:!0,gapsByScore:[[-27,[486,17044,26258,4030801,14348907]],[-25,[6,543,4021,10011,29181,24,3,725,80340,63396,
384042,2,2906,2,1,23,1,2,2,74503,1,8,6573,96031,9699840,2214,4466800]],[-23,[169,12,14426,1,53,560525,24,177120,665360,2187]],
[-21,[2,541]],[22,[487,54]],[24,[14688,2,24721,506637,103716,2362249]],[26,[0,5,2,4,4,2,2,4,6,23,7,78,40,6,6,6,1,11,1,6,
3,2,6,288,1028,27,756,79,2134,27,2053,124,36,1244,2916,160,2052,6,1,21,2,6,72,495,910,10,691,81,2,2051,26,1,53,21816,2,17,
64,4265,27,82,6501,74504,26118,32791,160,2,4318,2,2077,37127,100669,1,39297,27,2242,161809,2,139,12,7,2,1,323,1,946,2889,
4,1,11,1,10,4,12,7,111,6,12,8,6,1,11,1,6,8588,1,162,4158,6,20,6,1,129,27,6,26049,74390,22,162,15,177146,1,58819,17,10,152,
8,18,1,1255,11849,163890,2,6,2259,2,404,80,1594,6,12,11024,104896,80,63344,160,4160,4,12,166222,18,2240,1242122,295247,415579,
170720,12960,518320,17,144,12960,162,6364009,17,4428685,4532,8751,4353,26077,21,328190,159516,486,3862,5,12,6]]]}};var{analyze:go,bestMove:bo,readMoves:yo,review:Oo,rule:xo}=Mt(vt,Tt);
